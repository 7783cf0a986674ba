#pragma once

#include <vector>

#include "presentation/ui/widgets/Canvas.hpp"
#include "world/view/View.hpp"

namespace anabasis {

inline constexpr int healthPerHeart = 10;

enum class Heart : std::uint8_t { Empty, Half, Full };

/// The hearts to show. It rounds up to half hearts, so a living hero always shows something.
std::vector<Heart> heartsOf(int health, int maxHealth);

/// Draws the HUD's band along the top of the stage.
void drawHudBand(Canvas& canvas, const HeroView& hero, std::string_view levelName);

/// Draws a tag for each effect, at the left and under the line `below`. Returns the area that they
/// take.
sf::FloatRect drawEffects(Canvas& canvas, const std::vector<EffectView>& effects, float below);

}  // namespace anabasis
