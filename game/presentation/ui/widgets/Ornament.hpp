#pragma once

#include <string_view>

#include "presentation/ui/widgets/Canvas.hpp"

namespace anabasis {

/// A black tablet with a line of clay inside its edge.
void drawTablet(Canvas& canvas, const sf::FloatRect& box, float opacity = 1.0F);

/// Dims the stage, and lays on it a tablet with a meander along its top and bottom.
void drawPageTablet(Canvas& canvas, const sf::FloatRect& box);

/// The tongues along the top of the stage and the meander along its bottom, as on a vase.
void drawVaseBands(Canvas& canvas);

/// Marks the chosen row or cell of a list.
void drawSelection(Canvas& canvas, const sf::FloatRect& box);

/// A running meander, centred on `from.y`.
void drawMeander(Canvas& canvas, sf::Vector2f from, float width, float scale = 1.0F,
                 float opacity = 1.0F);

/// A palmette between two rules.
void drawDivider(Canvas& canvas, sf::Vector2f centre, float width, float opacity = 1.0F);

/// The small spaced capitals that name a part of a panel. Returns their width.
float drawCaption(Canvas& canvas, std::string_view text, sf::Vector2f at,
                  Align align = Align::Left);

/// Large spaced capitals, centred on `at`.
void drawHeading(Canvas& canvas, std::string_view text, sf::Vector2f at, float size, float width,
                 sf::Color colour = ink::ivory);

}  // namespace anabasis
