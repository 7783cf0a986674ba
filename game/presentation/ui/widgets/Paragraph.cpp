#include "presentation/ui/widgets/Paragraph.hpp"

#include <algorithm>
#include <cmath>

#include "data/Utf8.hpp"

namespace anabasis {

Paragraph::Paragraph(Canvas& canvas, std::string_view text, const TextStyle& style, float width,
                     std::size_t maxLines)
    : canvas_(canvas), style_(style) {
  // This is done on every frame, so a text far too long to show is not wrapped in full.
  constexpr std::size_t longestText = 1500;
  text = truncateUtf8(text, longestText);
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
    width += isKey ? keyCapWidth(canvas_, text, style_) : canvas_.widthOf(text, style_);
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
