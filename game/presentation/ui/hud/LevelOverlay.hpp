#pragma once

#include <optional>
#include <string>
#include <vector>

#include "presentation/ui/hud/GiftCard.hpp"
#include "presentation/ui/hud/Projection.hpp"
#include "presentation/ui/widgets/Canvas.hpp"

namespace anabasis {

/// The HUD, panels and speech over a level in play. It animates by ticks, so a pause freezes it.
class LevelOverlay {
 public:
  explicit LevelOverlay(std::string levelName) : levelName_(std::move(levelName)) {}

  /// Call it once after every tick.
  void observe(const View& view);
  void setBestScore(int score) { bestScore_ = score; }
  void draw(Canvas& canvas, const View& view, const Projection& projection);

  /// How far the hero's death has darkened the level, from 0 to 1.
  float darkness() const { return darkness_; }
  /// How far a boss's name card shows, from 0 to 1.
  float nameCardOpacity() const { return nameCardOpacity_; }
  /// The card of the gift that he has just won, for as long as it takes to read.
  const std::optional<GiftCard>& giftCard() const { return giftCard_; }

 private:
  void observeGift(const HeroView& hero);
  /// Draws the panels, and returns the areas that they cover.
  std::vector<sf::FloatRect> drawPanels(Canvas& canvas, const View& view,
                                        const Projection& projection);
  /// Draws a boss's bar and name card, and adds what they cover to `taken`.
  void drawBoss(Canvas& canvas, const View& view, const Projection& projection,
                std::vector<sf::FloatRect>& taken);

  /// What fades and slides, as it was on the tick before. A frame is drawn in between.
  struct Before {
    float darkness = 0.0F;
    float lingeringBossHealth = 0.0F;
    float nameCardOpacity = 0.0F;
  };

  std::string levelName_;
  Before before_;
  int bestScore_ = 0;
  float darkness_ = 0.0F;
  float lingeringBossHealth_ = 0.0F;
  float nameCardOpacity_ = 0.0F;
  std::optional<sf::FloatRect> nameCard_;
  /// Set for the rest of a fight, once the bar at the foot of the stage would hide the hero's feet.
  bool bossBarIsAtTop_ = false;
  /// The shop panel's box, chosen as the shop opens so that it does not change sides while open.
  std::optional<sf::FloatRect> shopBox_;
  std::optional<GiftCard> giftCard_;
  Ticks giftCardAge_ = 0;
  /// The line about a death stays for so long after the hero is back.
  Ticks deathLineTicksLeft_ = 0;
};

}  // namespace anabasis
