#pragma once

#include <ostream>

#include "core/Name.hpp"
#include "core/Vec2.hpp"

namespace anabasis {

inline void PrintTo(const Name& name, std::ostream* out) {
  *out << '"' << name.text() << '"';
}
inline void PrintTo(Vec2 point, std::ostream* out) {
  *out << '(' << point.x << ", " << point.y << ')';
}

}  // namespace anabasis
