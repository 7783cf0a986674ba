#pragma once

#include <string_view>

#include "presentation/ui/widgets/Canvas.hpp"
#include "world/view/View.hpp"

// A function here that returns a box returns the area that it drew on.
namespace anabasis {

[[deprecated("use drawBossBarIn")]] sf::FloatRect drawBossBar(Canvas& canvas, const BossView& boss,
                                                              float lingeringHealth);

/// Draws a brief message, centred, with its lower edge at `bottom`.
sf::FloatRect drawNotice(Canvas& canvas, std::string_view notice, float bottom);

/// `lower` moves it down from its usual place, in stage pixels.
sf::FloatRect drawLevelCard(Canvas& canvas, std::string_view levelName, float opacity,
                            float lower = 0.0F);

/// What is said of the hero's latest death.
std::string_view deathLine(int deaths);

/// Darkens the level, and says why while `dead`.
void drawDeathVeil(Canvas& canvas, float darkness, bool dead, int deaths);

}  // namespace anabasis
