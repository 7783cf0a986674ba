#pragma once

#include <optional>
#include <string>
#include <vector>

#include "presentation/ui/widgets/Canvas.hpp"
#include "presentation/ui/widgets/Menu.hpp"
#include "world/save/ChallengeRecords.hpp"

// The list of levels or duels, and the results of one. `medals` is the sheet of that name.
namespace anabasis {

/// How a player stands with one challenge.
struct ChallengeCard {
  std::string title;
  std::string about;
  Ticks par = 0;
  std::set<Medal> onOffer;
  std::optional<ChallengeRecord> record;
  bool assisted = false;
};

/// Where the list leaves room for the selected challenge's picture.
inline const sf::FloatRect challengePictureFrame{514.0F, 76.0F, 715.0F, 264.0F};

Menu challengeMenu(const std::vector<std::string>& labels);
/// `cards` go with the menu's first items.
void drawChallengeList(Canvas& canvas, const SpriteSheet& medals, const Menu& menu,
                       std::string_view heading, const std::vector<ChallengeCard>& cards,
                       Difficulty difficulty);

Menu challengeResultsMenu(const std::vector<std::string>& labels);
/// The card's record is what this run has earned.
void drawChallengeResults(Canvas& canvas, const SpriteSheet& medals, const Menu& menu,
                          const ChallengeCard& card, const Tally& tally);

}  // namespace anabasis
