#pragma once

#include <string>
#include <vector>

#include "presentation/ui/Canvas.hpp"
#include "presentation/ui/Menu.hpp"
#include "world/View.hpp"

// The pages that stop the game. Each has a function that lays out its menu, and one that draws it.
namespace anabasis {

struct ControlHelp {
  std::string action;
  /// The legends of its keys. Each group does the same as the others.
  std::vector<std::vector<std::string>> groups;
};

Menu pauseMenu(const std::vector<std::string>& labels);
void drawPausePage(Canvas& canvas, const Menu& menu, const std::vector<ControlHelp>& controls,
                   const HeroView& hero);

Menu resultsMenu(const std::vector<std::string>& labels);
void drawResultsPage(Canvas& canvas, const Menu& menu, std::string_view levelName,
                     const View& view);

/// The first label starts the game, the last quits, and the trials are between.
Menu titleMenu(const std::vector<std::string>& labels);
/// `about` describes the selected item.
void drawTitlePage(Canvas& canvas, const Sprite& tondo, const Menu& menu, std::string_view about);

}  // namespace anabasis
