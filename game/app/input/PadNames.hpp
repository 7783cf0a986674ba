#pragma once

#include <string>
#include <string_view>

#include "app/input/Control.hpp"

// What the parts of a pad are called.
namespace anabasis {

/// As the settings file spells a place. Empty for a control that is no place on a pad.
std::string_view placeNameOf(Control control);
/// What is printed at a place, as a prompt shows it. Whatever is no place has its number.
std::string legendOn(PadKind kind, Control control);
/// Such as "Xbox pad".
std::string_view titleOf(PadKind kind);

}  // namespace anabasis
