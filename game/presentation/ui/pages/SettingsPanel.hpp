#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "presentation/ui/widgets/Canvas.hpp"
#include "presentation/ui/widgets/Menu.hpp"

namespace anabasis {

/// What stands at the right of a row: a gauge, a switch, an arrow to another page, or nothing.
struct SettingValue {
  std::optional<int> percent;
  std::optional<bool> on;
  bool leadsOn = false;
};

Menu settingsMenu(const std::vector<std::string>& labels);
/// The value that a click at `point` sets a gauge to. Empty beside the gauges.
std::optional<int> percentAt(sf::Vector2f point);
/// `values` holds one value for each of the menu's items.
void drawSettingsPanel(Canvas& canvas, const Menu& menu, const std::vector<SettingValue>& values,
                       std::string_view about);

}  // namespace anabasis
