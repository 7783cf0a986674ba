#pragma once

#include <string_view>

#include "presentation/ui/widgets/Canvas.hpp"

namespace anabasis {

/// Draws one key cap, sized to go with text in `style` and aligned like it. Returns its width. A
/// legend in brackets, such as "(A)", is a pad's, and gets a round cap. A legend may end in an
/// arrow, or be one of a PlayStation pad's shapes: ✕, ○, □ or △.
float drawKeyCap(Canvas& canvas, std::string_view legend, sf::Vector2f at, const TextStyle& style);
float keyCapWidth(const Canvas& canvas, std::string_view legend, const TextStyle& style);

}  // namespace anabasis
