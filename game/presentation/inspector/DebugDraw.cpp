#include "presentation/inspector/DebugDraw.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "presentation/inspector/Theme.hpp"

namespace anabasis::inspector {

void DebugDraw::path(std::span<const Vec2> points, ImU32 colour, float weight) const {
  std::vector<ImVec2> pixels;
  pixels.reserve(points.size());
  for (const Vec2 point : points) {
    pixels.push_back(lens_.pixelOf(point));
  }
  const auto count = static_cast<int>(pixels.size());
  drawList_.AddPolyline(pixels.data(), count, tint::withOpacity(tint::black, 0.6F), 0,
                        scaled(weight + 2));
  drawList_.AddPolyline(pixels.data(), count, colour, 0, scaled(weight));
}

void DebugDraw::thread(std::span<const Vec2> points, ImU32 colour) const {
  for (const Vec2 point : points) {
    drawList_.PathLineTo(lens_.pixelOf(point));
  }
  drawList_.PathStroke(tint::withOpacity(colour, 0.6F), 0, scaled(1));
}

void DebugDraw::line(Vec2 from, Vec2 to, ImU32 colour, float weight) const {
  path(std::array{from, to}, colour, weight);
}

void DebugDraw::dashes(Vec2 from, Vec2 to, ImU32 colour) const {
  const int pieces = std::min(static_cast<int>(distance(from, to) * 4) + 1, 401);
  const auto along = [&](int piece) {
    return lerp(from, to, static_cast<float>(piece) / static_cast<float>(pieces));
  };
  for (int piece = 0; piece < pieces; piece += 2) {
    line(along(piece), along(piece + 1), colour);
  }
}

void DebugDraw::circle(Vec2 centre, float radius, ImU32 colour, bool isSolid) const {
  const int pieces = 2 * std::clamp(static_cast<int>(radius * 12), 16, 200);
  std::vector<Vec2> points;
  for (int piece = 0; piece <= pieces; ++piece) {
    const float angle =
        2 * std::numbers::pi_v<float> * static_cast<float>(piece) / static_cast<float>(pieces);
    points.push_back(centre + Vec2{std::cos(angle), std::sin(angle)} * radius);
  }
  if (isSolid) {
    path(points, colour);
    return;
  }
  for (std::size_t piece = 0; piece + 1 < points.size(); piece += 2) {
    line(points[piece], points[piece + 1], colour, 1.0F);
  }
}

void DebugDraw::box(const Box& box, ImU32 colour, float fill) const {
  const ImVec2 from = lens_.pixelOf({box.min.x, box.max.y});
  const ImVec2 to = lens_.pixelOf({box.max.x, box.min.y});
  drawList_.AddRectFilled(from, to, tint::withOpacity(colour, fill));
  drawList_.AddRect(from, to, tint::withOpacity(tint::black, 0.6F), 0.0F, 0, scaled(3.5F));
  drawList_.AddRect(from, to, colour, 0.0F, 0, scaled(1.5F));
}

void DebugDraw::dot(Vec2 at, ImU32 colour, float pixels) const {
  drawList_.AddCircleFilled(lens_.pixelOf(at), scaled(pixels + 1), tint::black);
  drawList_.AddCircleFilled(lens_.pixelOf(at), scaled(pixels), colour);
}

void DebugDraw::cross(Vec2 at, ImU32 colour) const {
  for (const Vec2 arm : {Vec2{0.16F, 0.16F}, Vec2{0.16F, -0.16F}}) {
    line(at - arm, at + arm, colour, 2.0F);
  }
}

void DebugDraw::tag(Vec2 at, const std::string& text, ImU32 colour) const {
  const ImVec2 size = ImGui::CalcTextSize(text.c_str());
  const ImVec2 from{std::round(lens_.pixelOf(at).x - size.x / 2),
                    std::round(lens_.pixelOf(at).y - size.y / 2)};
  drawList_.AddRectFilled({from.x - scaled(4), from.y - 1},
                          {from.x + size.x + scaled(4), from.y + size.y + 1},
                          tint::withOpacity(tint::black, 0.85F), scaled(3));
  drawList_.AddText(from, colour, text.c_str());
}

Vec2 DebugDraw::halfRoomForTag(const std::string& text) const {
  const ImVec2 size = ImGui::CalcTextSize(text.c_str());
  return Vec2{size.x + scaled(10), size.y + 2} * (0.5F / lens_.tile());
}

}  // namespace anabasis::inspector
