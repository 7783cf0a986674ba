#pragma once

#include <string>

#include "core/Name.hpp"
#include "presentation/ui/widgets/Canvas.hpp"

namespace anabasis {

struct GiftCard {
  /// The item, whose picture is the icon "<item>_large" or else its usual one.
  Name item;
  std::string title;
  /// How to use it. A button's name in braces is drawn as its key.
  std::string text;
};

/// Draws the card, centred, with its top at `top`. Returns the area that it takes.
sf::FloatRect drawGiftCard(Canvas& canvas, const GiftCard& card, float top);

}  // namespace anabasis
