#include "presentation/ui/widgets/Layout.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "presentation/art/Stage.hpp"

namespace anabasis {

sf::IntRect letterbox(sf::Vector2u window) {
  const float scale = stageScaleIn(window);
  const sf::Vector2i size{std::max(1, static_cast<int>(std::lround(stageWidth * scale))),
                          std::max(1, static_cast<int>(std::lround(stageHeight * scale)))};
  return {(sf::Vector2i{window} - size) / 2, size};
}

sf::FloatRect letterboxViewport(sf::Vector2u window) {
  const sf::FloatRect box{letterbox(window)};
  const sf::Vector2f room{sf::Vector2u{std::max(window.x, 1U), std::max(window.y, 1U)}};
  return {box.left / room.x, box.top / room.y, box.width / room.x, box.height / room.y};
}

sf::FloatRect viewportOf(const sf::FloatRect& box, sf::Vector2u windowSize) {
  const sf::FloatRect stage = letterboxViewport(windowSize);
  const sf::Vector2f scale{stage.width / stageWidth, stage.height / stageHeight};
  return {stage.left + box.left * scale.x, stage.top + box.top * scale.y, box.width * scale.x,
          box.height * scale.y};
}

sf::Vector2f pixelToStage(sf::Vector2i pixel, sf::Vector2u window) {
  const sf::FloatRect box{letterbox(window)};
  const sf::Vector2f at{pixel};
  return {(at.x - box.left) / box.width * stageWidth, (at.y - box.top) / box.height * stageHeight};
}

std::optional<sf::FloatRect> placeClear(const sf::FloatRect& wanted, const sf::FloatRect& bounds,
                                        std::span<const sf::FloatRect> taken) {
  if (wanted.width > bounds.width || wanted.height > bounds.height) {
    return std::nullopt;
  }
  // On each axis the best place is either the wanted one or beside something in the way.
  constexpr float gap = 6.0F;
  std::vector<float> lefts{wanted.left};
  std::vector<float> tops{wanted.top};
  for (const sf::FloatRect& other : taken) {
    lefts.insert(lefts.end(), {other.left - gap - wanted.width, rightOf(other) + gap});
    tops.insert(tops.end(), {other.top - gap - wanted.height, bottomOf(other) + gap});
  }

  std::optional<sf::FloatRect> best;
  float shortestMove = std::numeric_limits<float>::max();
  for (const float left : lefts) {
    for (const float top : tops) {
      const sf::FloatRect place{
          std::max(bounds.left, std::min(left, rightOf(bounds) - wanted.width)),
          std::max(bounds.top, std::min(top, bottomOf(bounds) - wanted.height)), wanted.width,
          wanted.height};
      const float move = std::hypot(place.left - wanted.left, place.top - wanted.top);
      if (move < shortestMove && std::ranges::none_of(taken, [&](const sf::FloatRect& other) {
            return other.intersects(place);
          })) {
        best = place;
        shortestMove = move;
      }
    }
  }
  return best;
}

}  // namespace anabasis
