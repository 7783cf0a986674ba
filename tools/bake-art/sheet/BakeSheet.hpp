#pragma once

#include <stdexcept>
#include <string>

namespace anabasis {

/// The program that draws SVG could not be run.
struct MissingConverter : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Bakes the SVG sheet `source` into the atlas that presentation/art/AtlasFormat.hpp describes, at
/// `stem` and its endings. `converter` is rsvg-convert. A fault is a std::runtime_error.
void bakeSheet(const std::string& converter, const std::string& source, const std::string& stem);

}  // namespace anabasis
