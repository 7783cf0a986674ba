#include "presentation/ui/widgets/Canvas.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "data/Editions.hpp"
#include "presentation/art/Stage.hpp"

namespace anabasis {

Canvas::Canvas(ArtLibrary& art, KeyNames keys)
    : sheet_(art.sheet("ui")),
      keys_(std::move(keys)),
      lettering_(art.files().locate("fonts/lettering.otf"),
                 art.files().find("fonts/inspector.ttf").value_or("")) {}

void Canvas::begin(sf::Vector2u windowSize) {
  const sf::FloatRect pixels{letterbox(windowSize)};
  pixelView_.reset({0.0F, 0.0F, pixels.width, pixels.height});
  pixelView_.setViewport(letterboxViewport(windowSize));
  scale_ = std::max(pixels.width / stageWidth, pixels.height / stageHeight);
  lettering_.setScale(scale_);
}

void Canvas::paint(sf::RenderTarget& target) {
  const sf::View before = target.getView();
  target.setView(pixelView_);
  target.draw(shapes_, sf::Transform{}.scale(scale_, scale_));
  shapes_.clear();
  lettering_.flush(target);
  target.setView(before);
}

sf::FloatRect Canvas::snapped(const sf::FloatRect& box) const {
  const auto snap = [this](float length) { return std::round(length * scale_) / scale_; };
  return {snap(box.left), snap(box.top), snap(box.width), snap(box.height)};
}

void Canvas::fill(const sf::FloatRect& box, sf::Color colour) {
  shapes_.addRectangle(box, colour);
}

void Canvas::fillRounded(const sf::FloatRect& box, float radius, sf::Color colour) {
  const sf::FloatRect outer = snapped(box);
  radius = std::floor(radius * scale_) / scale_;
  const sf::FloatRect inner = inset(outer, radius);
  fill({outer.left, inner.top, outer.width, inner.height}, colour);
  fill({inner.left, outer.top, inner.width, radius}, colour);
  fill({inner.left, bottomOf(inner), inner.width, radius}, colour);

  constexpr float discRadius = 16.0F;
  const Sprite quarter = sheet_.sprite("disc").cropped({0.0F, 0.0F, discRadius, discRadius});
  const float size = radius / discRadius;
  for (const bool right : {false, true}) {
    for (const bool low : {false, true}) {
      shapes_.add(
          quarter,
          sf::Transform{}
              .translate(right ? rightOf(inner) : inner.left, low ? bottomOf(inner) : inner.top)
              .scale(right ? size : -size, low ? size : -size),
          colour);
    }
  }
}

void Canvas::outline(const sf::FloatRect& box, float thickness, sf::Color colour) {
  const sf::FloatRect outer = snapped(box);
  const float line = std::max(1.0F, std::round(thickness * scale_)) / scale_;
  const sf::FloatRect inner = inset(outer, line);
  fill({outer.left, outer.top, outer.width, line}, colour);
  fill({outer.left, bottomOf(inner), outer.width, line}, colour);
  fill({outer.left, inner.top, line, inner.height}, colour);
  fill({rightOf(inner), inner.top, line, inner.height}, colour);
}

std::optional<Sprite> Canvas::findIcon(std::string_view name) const {
  std::optional<Sprite> sprite = sheet_.find(name);
  for (const char* other : {"wares", "pads"}) {
    sprite = sprite ? sprite : sheet_.companion(other).find(usualName(name));
  }
  return sprite;
}

void Canvas::icon(std::string_view name, sf::Vector2f at, float scale, sf::Color tint,
                  float degrees) {
  const std::optional<Sprite> sprite = findIcon(name);
  shapes_.add(sprite ? *sprite : sheet_.sprite("item"),
              sf::Transform{}.translate(at).rotate(degrees).scale(scale, scale), tint);
}

void Canvas::picture(const Sprite& sprite, sf::Vector2f at, float scale, float opacity) {
  shapes_.add(sprite, sf::Transform{}.translate(at).scale(scale, scale),
              ink::faded(sf::Color::White, opacity));
}

void Canvas::frieze(std::string_view name, float period, sf::Vector2f from, float width,
                    float scale, sf::Color tint) {
  const Sprite repeat = sheet_.sprite(name).cropped({0.0F, -stageHeight, period, 2 * stageHeight});
  const int count = std::max(1, static_cast<int>(std::lround(width / (period * scale))));
  const float step = width / static_cast<float>(count);
  for (int index = 0; index < count; ++index) {
    shapes_.add(repeat,
                sf::Transform{}
                    .translate(from.x + step * static_cast<float>(index), from.y)
                    .scale(step / period, scale),
                tint);
  }
}

float Canvas::text(std::string_view text, sf::Vector2f at, const TextStyle& style) {
  lettering_.add(text, at, style);
  return widthOf(text, style);
}

float Canvas::textWithin(float width, std::string_view text, sf::Vector2f at, TextStyle style) {
  if (widthOf(text, style) > width) {
    style.size *= 0.8F;
    style.tracking *= 0.4F;
  }
  if (widthOf(text, style) <= width) {
    return this->text(text, at, style);
  }
  const auto withEllipsis = [](const ProseLine& line) {
    return line.empty() ? "…" : line.front().text + "…";
  };
  const auto lines = wrapProse(
      text, {}, width, [&](const ProseLine& line) { return widthOf(withEllipsis(line), style); });
  return lines.empty() ? 0.0F : this->text(withEllipsis(lines.front()), at, style);
}

}  // namespace anabasis
