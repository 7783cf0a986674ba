#include "presentation/ui/Paragraph.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace anabasis {
namespace {

constexpr float capMargin = 2.0F;

TextStyle legendStyle(const TextStyle& text) {
  return {std::round(text.size * 0.86F),
          {ink::black.r, ink::black.g, ink::black.b, text.colour.a},
          Align::Centre};
}

/// The font has no arrows, so they are drawn. Clockwise from the right, in degrees.
std::optional<float> arrowAngle(std::string_view legend) {
  constexpr std::array<std::string_view, 4> arrows{"→", "↓", "←", "↑"};
  const auto* arrow = std::ranges::find(arrows, legend);
  return arrow != arrows.end() ? std::optional{90.0F * static_cast<float>(arrow - arrows.begin())}
                               : std::nullopt;
}

float capWidth(const Canvas& canvas, std::string_view legend, const TextStyle& style) {
  const float inside = legend.size() == 1 || arrowAngle(legend)
                           ? style.size
                           : canvas.widthOf(legend, legendStyle(style)) + style.size * 0.55F;
  return inside + 2 * capMargin;
}

}  // namespace

float drawKeyCap(Canvas& canvas, std::string_view legend, sf::Vector2f at, const TextStyle& style) {
  const float width = capWidth(canvas, legend, style);
  const sf::Vector2f centre{alignedLeft(at.x, width, style.align) + width / 2, at.y};
  const sf::Vector2f size{width - 2 * capMargin, style.size};
  const TextStyle letters = legendStyle(style);
  const float opacity = static_cast<float>(style.colour.a) / 255;
  canvas.fillRounded(boxAbout(centre + sf::Vector2f{0.0F, 2.0F}, size), 4.0F,
                     ink::faded(mix(ink::gold, ink::red, 0.6F), opacity));
  canvas.fillRounded(boxAbout(centre, size), 4.0F, ink::faded(ink::gold, opacity));
  if (const std::optional<float> degrees = arrowAngle(legend)) {
    canvas.icon("arrow", centre, style.size / 22, letters.colour, *degrees);
  } else {
    canvas.text(legend, centre, letters);
  }
  return width;
}

Paragraph::Paragraph(Canvas& canvas, std::string_view text, const TextStyle& style, float width,
                     std::size_t maxLines)
    : canvas_(canvas), style_(style) {
  lines_ = width == unwrapped ? std::vector<ProseLine>{withKeyCaps(text, canvas.keys())}
                              : wrapProse(text, canvas.keys(), width,
                                          [this](const ProseLine& line) { return widthOf(line); });
  lines_.resize(std::min(lines_.size(), maxLines));
  bool hasCaps = false;
  for (const ProseLine& line : lines_) {
    size_.x = std::max(size_.x, widthOf(line));
    hasCaps = hasCaps || std::ranges::any_of(line, &ProsePiece::isKey);
  }
  lineHeight_ = std::round(style.size * (hasCaps ? 1.28F : 1.1F));
  size_.y = lineHeight_ * static_cast<float>(lines_.size());
}

float Paragraph::widthOf(const ProseLine& line) const {
  float width = 0.0F;
  for (const auto& [text, isKey] : line) {
    width += isKey ? capWidth(canvas_, text, style_) : canvas_.widthOf(text, style_);
  }
  return width;
}

void Paragraph::draw(sf::Vector2f at) const {
  TextStyle fromLeft = style_;
  fromLeft.align = Align::Left;
  float y = at.y + lineHeight_ / 2;
  for (const ProseLine& line : lines_) {
    float x = alignedLeft(at.x, widthOf(line), style_.align);
    for (const auto& [text, isKey] : line) {
      x += isKey ? drawKeyCap(canvas_, text, {x, y}, fromLeft)
                 : canvas_.text(text, {x, y}, fromLeft);
    }
    y += lineHeight_;
  }
}

}  // namespace anabasis
