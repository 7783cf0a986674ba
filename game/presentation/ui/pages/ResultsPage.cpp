#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/pages/Pages.hpp"
#include "presentation/ui/text/Wording.hpp"
#include "presentation/ui/widgets/Ornament.hpp"

namespace anabasis {
namespace {

using TallyFigures = std::vector<std::pair<std::string_view, std::string>>;

TallyFigures figuresOf(const Tally& tally) {
  return {{"Time", asClock(tally.ticks)},
          {"Deaths", std::to_string(tally.deaths)},
          {"Secrets", fmt::format("{} of {}", tally.secretsFound, tally.secrets)}};
}

constexpr float resultsLeft = 540.0F;
constexpr float resultsRight = 1210.0F;
constexpr std::array resultsColumns{930.0F, 1040.0F, 1160.0F};

void drawResultsRow(Canvas& canvas, const LevelResult& level, float y, TextStyle style) {
  canvas.textWithin(320.0F, level.name, {resultsLeft, y}, style);
  style.align = Align::Centre;
  const TallyFigures figures = figuresOf(level.tally);
  for (std::size_t column = 0; column < figures.size(); ++column) {
    canvas.textWithin(108.0F, figures[column].second, {resultsColumns.at(column), y}, style);
  }
}

}  // namespace

Menu resultsMenu(const std::vector<std::string>& labels) {
  return Menu::column(labels, {400.0F, 432.0F, 480.0F, 42.0F});
}

void drawResultsPage(Canvas& canvas, const Menu& menu, std::string_view levelName,
                     const Tally& tally, int gold) {
  const float middle = stageWidth / 2;
  drawPageTablet(canvas, {280.0F, 120.0F, 720.0F, bottomOf(menu.items().back().box) - 70.0F});
  drawHeading(canvas, "The way is open", {middle, 204.0F}, 42.0F, 660.0F, ink::gold);
  canvas.textWithin(660.0F, levelName, {middle, 246.0F}, {26.0F, ink::ivory, Align::Centre});

  TallyFigures figures = figuresOf(tally);
  figures.emplace_back("Gold", std::to_string(gold));
  constexpr float step = 156.0F;
  float x = middle - 1.5F * step;
  for (const auto& [caption, figure] : figures) {
    drawCaption(canvas, caption, {x, 304.0F}, Align::Centre);
    canvas.textWithin(step - 10.0F, figure, {x, 340.0F}, {42.0F, ink::ivory, Align::Centre});
    x += step;
  }
  drawDivider(canvas, {middle, 398.0F}, 600.0F);
  menu.draw(canvas);
}

Menu campaignResultsMenu(const std::vector<std::string>& labels) {
  return Menu::column(labels, {resultsLeft, 566.0F, resultsRight - resultsLeft, 44.0F});
}

void drawCampaignResultsPage(Canvas& canvas, const Menu& menu,
                             const std::vector<LevelResult>& levels, std::string_view subtitle) {
  constexpr float middle = (resultsLeft + resultsRight) / 2;
  constexpr float width = resultsRight - resultsLeft;
  drawHeading(canvas, "The way up", {middle, 108.0F}, 54.0F, width, ink::gold);
  canvas.textWithin(width, subtitle, {middle, 160.0F}, {26.0F, ink::ivory, Align::Centre});

  const TallyFigures captions = figuresOf({});
  for (std::size_t column = 0; column < captions.size(); ++column) {
    drawCaption(canvas, captions[column].first, {resultsColumns.at(column), 214.0F}, Align::Centre);
  }
  const float step =
      std::min(40.0F, 200.0F / static_cast<float>(std::max<std::size_t>(levels.size(), 1)));
  float y = 232.0F;
  LevelResult total{"In all"};
  for (const LevelResult& level : levels) {
    drawResultsRow(canvas, level, y + step / 2, {step * 0.65F});
    total.tally += level.tally;
    y += step;
  }
  canvas.fill({resultsLeft, y + 8.0F, width, 1.0F}, ink::clay);
  drawResultsRow(canvas, total, y + 38.0F, {30.0F, ink::gold});
  drawDivider(canvas, {middle, 532.0F}, 440.0F);
  menu.draw(canvas);
}

}  // namespace anabasis
