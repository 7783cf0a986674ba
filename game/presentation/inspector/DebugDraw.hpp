#pragma once

#include <span>
#include <string>

#include "presentation/inspector/Lens.hpp"

namespace anabasis::inspector {

/// Draws over the level, in tiles. Every stroke has a dark edge, so it shows on any sky.
class DebugDraw {
 public:
  /// It draws in the current ImGui window.
  explicit DebugDraw(const Lens& lens) : lens_(lens), drawList_(*ImGui::GetWindowDrawList()) {}

  /// A weight is in pixels.
  void path(std::span<const Vec2> points, ImU32 colour, float weight = 1.5F) const;
  /// A faint line without an edge, for overlays that draw hundreds.
  void thread(std::span<const Vec2> points, ImU32 colour) const;
  void line(Vec2 from, Vec2 to, ImU32 colour, float weight = 1.5F) const;
  void dashes(Vec2 from, Vec2 to, ImU32 colour) const;
  void circle(Vec2 centre, float radius, ImU32 colour, bool isSolid) const;
  void box(const Box& box, ImU32 colour, float fill = 0.0F) const;
  void dot(Vec2 at, ImU32 colour, float pixels = 3.0F) const;
  void cross(Vec2 at, ImU32 colour) const;
  /// Centred on `at`.
  void tag(Vec2 at, const std::string& text, ImU32 colour) const;
  /// Half the size, in tiles, of a box that keeps a tag clear of its neighbours.
  Vec2 halfRoomForTag(const std::string& text) const;

  const Lens& lens() const { return lens_; }

 private:
  Lens lens_;
  ImDrawList& drawList_;
};

using Chalk [[deprecated("use DebugDraw")]] = DebugDraw;

}  // namespace anabasis::inspector
