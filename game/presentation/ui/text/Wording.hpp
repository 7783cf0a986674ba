#pragma once

#include <string>
#include <string_view>

#include "core/GameTime.hpp"
#include "data/Utf8.hpp"

namespace anabasis {

/// A name from a file as a label: "standStill" and "stand_still" become "Stand still".
std::string asLabel(std::string_view name);
/// A time as "2:05", or "1:02:05" past an hour.
std::string asClock(Ticks ticks);
/// A range of distances as "up to 2.5", or "over 2.5, up to 7".
std::string asBand(float from, float to);

}  // namespace anabasis
