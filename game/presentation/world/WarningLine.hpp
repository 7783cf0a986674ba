#pragma once

#include <span>

#include "entities/Appearance.hpp"
#include "presentation/world/Pen.hpp"

namespace anabasis {

/// The one line style of all warnings. It is broken and light until the aim locks, and then whole
/// and heavy. What a shield stops is smooth and pale; what it does not is barbed and red.
class WarningLine {
 public:
  WarningLine(Pen& pen, const Warning& warning);

  Ink ink() const { return ink_; }
  /// The line's colour as a transparent wash, which is denser once the aim locks.
  sf::Color wash(float opacity) const;

  /// Draws the first `fraction` of a path. Barbs stand on its left.
  void along(std::span<const Vec2> path, float fraction = 1.0F) const;
  /// Dashes, or barbs, that point along a straight line, whether or not the aim is locked.
  void marching(Vec2 from, Vec2 to, float weight, float shiftTiles) const;

 private:
  Pen& pen_;
  bool locked_;
  bool barbed_;
  Ink ink_;
};

}  // namespace anabasis
