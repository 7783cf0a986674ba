#include <array>
#include <utility>

#include <fmt/format.h>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/Ornament.hpp"
#include "presentation/ui/Pages.hpp"
#include "presentation/ui/Wording.hpp"

namespace anabasis {

Menu resultsMenu(const std::vector<std::string>& labels) {
  return Menu::column(labels, {460.0F, 444.0F, 360.0F, 46.0F});
}

void drawResultsPage(Canvas& canvas, const Menu& menu, std::string_view levelName,
                     const View& view) {
  const sf::FloatRect box{280.0F, 130.0F, 720.0F, 510.0F};
  const float middle = stageWidth / 2;
  drawTablet(canvas, box);
  for (const float y : {box.top + 24.0F, bottomOf(box) - 24.0F}) {
    drawMeander(canvas, {box.left + 16.0F, y}, box.width - 32.0F);
  }
  drawHeading(canvas, "The way is open", {middle, 214.0F}, 42.0F, 660.0F, ink::gold);
  canvas.textWithin(660.0F, levelName, {middle, 256.0F}, {26.0F, ink::ivory, Align::Centre});

  const Tally& tally = view.tally;
  const std::array<std::pair<std::string_view, std::string>, 4> figures{
      {{"Time", asClock(tally.ticks)},
       {"Deaths", std::to_string(tally.deaths)},
       {"Secrets", fmt::format("{} of {}", tally.secretsFound, tally.secrets)},
       {"Gold", std::to_string(view.hero.gold)}}};
  constexpr float step = 156.0F;
  float x = middle - 1.5F * step;
  for (const auto& [caption, figure] : figures) {
    drawCaption(canvas, caption, {x, 314.0F}, Align::Centre);
    canvas.textWithin(step - 10.0F, figure, {x, 350.0F}, {42.0F, ink::ivory, Align::Centre});
    x += step;
  }
  drawDivider(canvas, {middle, 408.0F}, 600.0F);
  menu.draw(canvas);
}

}  // namespace anabasis
