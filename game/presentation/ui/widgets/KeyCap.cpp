#include "presentation/ui/widgets/KeyCap.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace anabasis {
namespace {

constexpr float capMargin = 2.0F;
constexpr float capArrowShare = 0.62F;

struct CapFace {
  std::string_view letters;
  /// The arrow's angle, in degrees clockwise from the right. The font has no arrows, so they are
  /// drawn.
  std::optional<float> arrow;
  bool round = false;
};

CapFace faceOf(std::string_view legend) {
  constexpr std::array<std::string_view, 4> arrows{"→", "↓", "←", "↑"};
  CapFace face{.letters = legend,
               .round = legend.size() > 2 && legend.starts_with('(') && legend.ends_with(')')};
  if (face.round) {
    face.letters = legend.substr(1, legend.size() - 2);
  }
  for (std::size_t index = 0; index < arrows.size(); ++index) {
    if (face.letters.ends_with(arrows.at(index))) {
      face.letters.remove_suffix(arrows.at(index).size());
      face.arrow = 90.0F * static_cast<float>(index);
    }
  }
  return face;
}

TextStyle legendStyle(const TextStyle& text) {
  return {std::round(text.size * 0.86F), {ink::black.r, ink::black.g, ink::black.b, text.colour.a}};
}

float faceWidth(const Canvas& canvas, const CapFace& face, const TextStyle& style) {
  return canvas.widthOf(face.letters, legendStyle(style)) +
         (face.arrow ? style.size * capArrowShare : 0.0F);
}

}  // namespace

float keyCapWidth(const Canvas& canvas, std::string_view legend, const TextStyle& style) {
  const CapFace face = faceOf(legend);
  const bool isSquare = face.letters.size() + (face.arrow ? 1 : 0) == 1;
  const float wide = std::max(faceWidth(canvas, face, style) + style.size * 0.55F, style.size);
  return (isSquare ? style.size : wide) + 2 * capMargin;
}

float drawKeyCap(Canvas& canvas, std::string_view legend, sf::Vector2f at, const TextStyle& style) {
  const CapFace face = faceOf(legend);
  const float width = keyCapWidth(canvas, legend, style);
  const sf::Vector2f centre{alignedLeft(at.x, width, style.align) + width / 2, at.y};
  const sf::Vector2f size{width - 2 * capMargin, style.size};
  const float radius = face.round ? style.size / 2 : 4.0F;
  const float opacity = static_cast<float>(style.colour.a) / 255;
  canvas.fillRounded(boxAbout(centre + sf::Vector2f{0.0F, 2.0F}, size), radius,
                     ink::faded(mix(ink::gold, ink::red, 0.6F), opacity));
  canvas.fillRounded(boxAbout(centre, size), radius, ink::faded(ink::gold, opacity));

  const TextStyle letters = legendStyle(style);
  float x = centre.x - faceWidth(canvas, face, style) / 2;
  x += canvas.text(face.letters, {x, at.y}, letters);
  if (face.arrow) {
    canvas.icon("arrow", {x + style.size * capArrowShare / 2, at.y}, style.size / 22,
                letters.colour, *face.arrow);
  }
  return width;
}

}  // namespace anabasis
