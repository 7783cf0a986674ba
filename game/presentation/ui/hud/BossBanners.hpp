#pragma once

#include <optional>
#include <span>
#include <vector>

#include "presentation/ui/hud/Projection.hpp"
#include "presentation/ui/widgets/Canvas.hpp"

namespace anabasis {

/// Where a boss's bar goes, unless it would hide the floor that the fight is on.
inline const sf::FloatRect bossBarAtFoot{300.0F, 650.0F, 680.0F, 62.0F};

/// Draws a boss's health bar in `box`, with a notch where each phase begins. `lingeringHealth` is
/// where the bar stood a moment ago: the gap shows what a blow took.
void drawBossBarIn(Canvas& canvas, const sf::FloatRect& box, const BossView& boss,
                   float lingeringHealth);

/// The boxes of the hero and the boss, which no card or line of the boss's may hide.
std::vector<sf::FloatRect> boxesOfDuellists(const View& view, const Projection& projection);

sf::Vector2f nameCardSize(const Canvas& canvas, const BossView& boss);

/// A place for the name card that is clear of `taken`. It keeps its `last` one for as long as it
/// can, and otherwise is as near to the top and the middle as it can be.
sf::FloatRect placeNameCard(sf::Vector2f size, const std::optional<sf::FloatRect>& last,
                            std::span<const sf::FloatRect> taken);

/// Draws a boss's title and epithet and, during its entrance, how to skip that.
void drawNameCard(Canvas& canvas, const sf::FloatRect& box, const BossView& boss, float opacity);

}  // namespace anabasis
