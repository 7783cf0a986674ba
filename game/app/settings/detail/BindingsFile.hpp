#pragma once

#include "app/input/Bindings.hpp"
#include "data/Fields.hpp"

// The part of the settings file that holds the bindings.
namespace anabasis {

/// Reads "bindings" and "padsByNumber". A file without the latter goes by number if it has pad
/// controls that are not the defaults, and names no place.
Bindings readBindings(Fields& file);
/// As the file spells a control.
std::string spellingOf(Control control, const Bindings& bindings);

}  // namespace anabasis
