#include "presentation/ui/widgets/KeyCap.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace anabasis {
namespace {

constexpr float capMargin = 2.0F;
constexpr float capSignShare = 0.62F;

/// The font has none of these, so they are drawn.
struct CapSign {
  std::string_view character;
  std::string_view icon;
  /// Clockwise.
  float degrees = 0.0F;
};

constexpr auto capSigns = std::to_array<CapSign>({{"→", "arrow"},
                                                  {"↓", "arrow", 90.0F},
                                                  {"←", "arrow", 180.0F},
                                                  {"↑", "arrow", 270.0F},
                                                  {"✕", "pad_cross"},
                                                  {"○", "pad_circle"},
                                                  {"□", "pad_square"},
                                                  {"△", "pad_triangle"}});

struct CapFace {
  std::string_view letters;
  /// What follows the letters, or null.
  const CapSign* sign = nullptr;
  bool round = false;
};

CapFace faceOf(std::string_view legend) {
  CapFace face{.letters = legend,
               .round = legend.size() > 2 && legend.starts_with('(') && legend.ends_with(')')};
  if (face.round) {
    face.letters = legend.substr(1, legend.size() - 2);
  }
  for (const CapSign& sign : capSigns) {
    if (face.letters.ends_with(sign.character)) {
      face.letters.remove_suffix(sign.character.size());
      face.sign = &sign;
    }
  }
  return face;
}

TextStyle legendStyle(const TextStyle& text) {
  return {std::round(text.size * 0.86F), {ink::black.r, ink::black.g, ink::black.b, text.colour.a}};
}

float faceWidth(const Canvas& canvas, const CapFace& face, const TextStyle& style) {
  return canvas.widthOf(face.letters, legendStyle(style)) +
         (face.sign != nullptr ? style.size * capSignShare : 0.0F);
}

}  // namespace

float keyCapWidth(const Canvas& canvas, std::string_view legend, const TextStyle& style) {
  const CapFace face = faceOf(legend);
  const bool isSquare =
      face.sign != nullptr ? face.letters.empty() : face.letters == "–" || face.letters.size() == 1;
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
  if (face.sign != nullptr) {
    canvas.icon(face.sign->icon, {x + style.size * capSignShare / 2, at.y}, style.size / 22,
                letters.colour, face.sign->degrees);
  }
  return width;
}

}  // namespace anabasis
