#include "presentation/ui/pages/SettingsPanel.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/widgets/Ornament.hpp"
#include "presentation/ui/widgets/Paragraph.hpp"

namespace anabasis {
namespace {

constexpr float gaugeLeft = 660.0F;
constexpr float gaugeStep = 21.0F;
constexpr int gaugeNotches = 10;

void drawSettingValue(Canvas& canvas, const SettingValue& value, float y, float right) {
  if (value.percent) {
    for (int notch = 0; notch < gaugeNotches; ++notch) {
      const sf::FloatRect box{gaugeLeft + gaugeStep * static_cast<float>(notch), y - 8.0F,
                              gaugeStep - 5.0F, 16.0F};
      notch * 10 < *value.percent ? canvas.fill(box, ink::clay)
                                  : canvas.outline(box, 1.0F, ink::clay);
    }
    canvas.text(fmt::format("{}%", *value.percent), {right, y}, {22.0F, ink::ivory, Align::Right});
  } else if (value.on) {
    canvas.icon(*value.on ? "token_held" : "token_free", {gaugeLeft + 8.0F, y}, 0.85F);
    canvas.text(*value.on ? "On" : "Off", {gaugeLeft + 28.0F, y},
                {23.0F, *value.on ? ink::ivory : ink::ash});
  } else if (value.leadsOn) {
    canvas.icon("arrow", {gaugeLeft + 8.0F, y}, 1.2F, ink::clay);
  }
}

}  // namespace

Menu settingsMenu(const std::vector<std::string>& labels) {
  constexpr float room = 432.0F;
  const float rowHeight = std::min(36.0F, std::floor(room / static_cast<float>(labels.size())));
  return Menu::column(labels, {326.0F, 144.0F, 628.0F, rowHeight});
}

std::optional<int> percentAt(sf::Vector2f point) {
  const int notches = static_cast<int>(std::ceil((point.x - gaugeLeft) / gaugeStep));
  return notches >= 0 && notches <= gaugeNotches ? std::optional{notches * 10} : std::nullopt;
}

void drawSettingsPanel(Canvas& canvas, const Menu& menu, const std::vector<SettingValue>& values,
                       std::string_view about) {
  const float middle = stageWidth / 2;
  drawPageTablet(canvas, {290.0F, 44.0F, 700.0F, 660.0F});
  drawHeading(canvas, "Settings", {middle, 112.0F}, 36.0F, 600.0F);
  for (std::size_t index = 0; index < values.size(); ++index) {
    const auto& [label, box] = menu.items()[index];
    const bool chosen = index == menu.selected();
    if (chosen) {
      drawSelection(canvas, box);
    }
    const float y = centreOf(box).y;
    canvas.text(label, {box.left + 18.0F, y}, {24.0F, chosen ? ink::gold : ink::ivory});
    drawSettingValue(canvas, values[index], y, rightOf(box) - 16.0F);
  }
  Paragraph{canvas, about, {22.0F, ink::clay, Align::Centre}}.drawAbout({middle, 604.0F});
  Paragraph{canvas,
            "{menuUp}{menuDown} Move      {menuLeft}{menuRight} Change      {menuChoose} Choose    "
            "  {menuBack} Back",
            {19.0F, ink::ash, Align::Centre}}
      .drawAbout({middle, 644.0F});
}

}  // namespace anabasis
