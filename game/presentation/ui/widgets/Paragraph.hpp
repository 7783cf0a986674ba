#pragma once

#include <limits>
#include <string_view>
#include <vector>

#include "presentation/ui/widgets/Canvas.hpp"
#include "presentation/ui/widgets/KeyCap.hpp"

namespace anabasis {

/// Wrapped text in which "{jump}" and the like are key caps.
class Paragraph {
 public:
  static constexpr float unwrapped = std::numeric_limits<float>::max();

  /// Lines past `maxLines` are dropped.
  Paragraph(Canvas& canvas, std::string_view text, const TextStyle& style, float width = unwrapped,
            std::size_t maxLines = 10);

  sf::Vector2f size() const { return size_; }
  /// Draws the text with its top at `at.y`. The lines are aligned at `at.x`.
  void draw(sf::Vector2f at) const;
  /// Like draw(), with the text's middle at `at.y`.
  void drawAbout(sf::Vector2f at) const { draw({at.x, at.y - size_.y / 2}); }

 private:
  float widthOf(const ProseLine& line) const;

  Canvas& canvas_;
  TextStyle style_;
  std::vector<ProseLine> lines_;
  float lineHeight_ = 0.0F;
  sf::Vector2f size_;
};

}  // namespace anabasis
