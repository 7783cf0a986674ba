#pragma once

#include <string>
#include <vector>

#include "components/items/ItemSpec.hpp"
#include "presentation/ui/pages/MapPanel.hpp"
#include "presentation/ui/widgets/Canvas.hpp"
#include "presentation/ui/widgets/Menu.hpp"
#include "world/view/View.hpp"

// The pages that stop the game. Each has a function that lays out its menu, and one that draws it.
namespace anabasis {

struct ControlHelp {
  std::string action;
  /// The labels of the action's keys. The groups are alternatives.
  std::vector<std::vector<std::string>> groups;
};

Menu pauseMenu(const std::vector<std::string>& labels);
void drawPausePage(Canvas& canvas, const Menu& menu, const std::vector<ControlHelp>& controls,
                   const HeroView& hero);

/// The pause page of a level that has rooms. It leaves the controls to a page of their own.
inline const sf::FloatRect pauseMapFrame{24.0F, 72.0F, 1232.0F, 402.0F};
Menu mapPauseMenu(const std::vector<std::string>& labels);
/// `worn` are the hero's gifts and upgrades, and `signs` is the sheet "map".
void drawMapPausePage(Canvas& canvas, const Menu& menu, const MapPanel& map,
                      const SpriteSheet& signs, const HeroView& hero,
                      const std::vector<ItemSpec>& worn);

Menu controlsMenu(const std::vector<std::string>& labels);
void drawControlsPage(Canvas& canvas, const Menu& menu, const std::vector<ControlHelp>& controls);

Menu resultsMenu(const std::vector<std::string>& labels);
void drawResultsPage(Canvas& canvas, const Menu& menu, std::string_view levelName,
                     const Tally& tally, int gold);
[[deprecated("pass the tally and the gold")]] inline void drawResultsPage(
    Canvas& canvas, const Menu& menu, std::string_view levelName, const View& view) {
  drawResultsPage(canvas, menu, levelName, view.tally, view.hero.gold);
}

struct LevelResult {
  std::string name;
  Tally tally;
};

Menu campaignResultsMenu(const std::vector<std::string>& labels);
/// `subtitle` goes under the heading.
void drawCampaignResultsPage(Canvas& canvas, const Menu& menu,
                             const std::vector<LevelResult>& levels, std::string_view subtitle);

Menu questionMenu(const std::vector<std::string>& labels);
void drawQuestionPage(Canvas& canvas, const Menu& menu, std::string_view heading,
                      std::string_view text);

/// The first list of the title screen, which has no caption over it.
Menu mainTitleMenu(const std::vector<std::string>& labels);
Menu titleMenu(const std::vector<std::string>& labels);
/// Draws the cover that hides the title's level until it is ready, and then fades.
void drawTitleCurtain(Canvas& canvas, const Sprite& tondo, float opacity);
/// `caption` names the list, and `about` describes its selected item.
void drawTitlePage(Canvas& canvas, const Menu& menu, std::string_view caption,
                   std::string_view about);
/// Draws the title page with no level behind it.
[[deprecated("use drawTitleCurtain and the other drawTitlePage")]] inline void drawTitlePage(
    Canvas& canvas, const Sprite& tondo, const Menu& menu, std::string_view about) {
  drawTitleCurtain(canvas, tondo, 1.0F);
  drawTitlePage(canvas, menu, "", about);
}

}  // namespace anabasis
