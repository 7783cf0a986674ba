#pragma once

#include <string>
#include <vector>

#include "app/screens/Challenge.hpp"
#include "core/Difficulty.hpp"
#include "data/ContentFiles.hpp"

namespace anabasis {

/// What title.json has the title screen offer.
struct TitleMenuData {
  struct Offer {
    std::string level;
    std::string title;
    std::string about;
  };

  Name music;
  /// With no level, it is the campaign.
  Offer game;
  /// The level that plays behind the menu, if any.
  std::string backdrop;
  /// Only those whose levels exist.
  std::vector<Offer> trials;
  /// What each one changes.
  PerDifficulty<std::string> difficulties;
  /// Only those whose levels exist.
  std::vector<Challenge> challenges;

  static TitleMenuData read(const ContentFiles& files);
  std::vector<Challenge> challengesIn(Challenge::List list) const;
};

/// A level's "name", found without building the level. Failing that, its id.
std::string titleOfLevel(const ContentFiles& files, const std::string& level);

using Programme [[deprecated("use TitleMenuData")]] = TitleMenuData;

}  // namespace anabasis
