#pragma once

#include <optional>
#include <string>
#include <vector>

#include "presentation/ui/hud/Projection.hpp"
#include "presentation/ui/widgets/Canvas.hpp"

namespace anabasis {

/// All that is written over a level in play. It moves with the ticks, so a pause stills it.
class LevelOverlay {
 public:
  explicit LevelOverlay(std::string levelName) : levelName_(std::move(levelName)) {}

  /// Call it once after every tick.
  void observe(const View& view);
  void setBestScore(int score) { bestScore_ = score; }
  void draw(Canvas& canvas, const View& view, const Projection& projection);

  /// How far the hero's death has darkened the level, from 0 to 1.
  float darkness() const { return darkness_; }

 private:
  /// Returns the room that they took.
  std::vector<sf::FloatRect> drawPanels(Canvas& canvas, const View& view,
                                        const Projection& projection);

  std::string levelName_;
  int bestScore_ = 0;
  float darkness_ = 0.0F;
  float lingeringBossHealth_ = 0.0F;
  /// Chosen as the shop opens, so that it does not change sides under the player's eyes.
  std::optional<sf::FloatRect> shopBox_;
};

}  // namespace anabasis
