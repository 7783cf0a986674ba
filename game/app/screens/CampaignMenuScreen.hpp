#pragma once

#include <string>
#include <vector>

#include "app/screens/Screen.hpp"

namespace anabasis {

/// A screen from which the content's campaign is begun or continued.
class CampaignMenuScreen : public Screen {
 protected:
  /// What it starts takes its seed and its rules from `rules`.
  CampaignMenuScreen(const Services& services, const RunSettings& rules);

  const RunSettings& rules() const { return rules_; }
  /// Adds nothing if no game is saved.
  void offerToContinue(std::vector<Choice>& choices);
  /// Each begins a new game, but for the last, "Back".
  std::vector<Choice> difficultyChoices(const PerDifficulty<std::string>& abouts);
  /// One level, with no save.
  Choice choiceOfPlaying(std::string label, std::string level, std::string about);

 private:
  /// Read anew each time, since another copy of the program may have played on.
  std::optional<SavedGame> saved() const;
  void continueGame();
  void beginNewGame(Difficulty difficulty);
  void startCampaign(NextScreen::Kind kind, const SavedGame& game);
  std::string describe(const SavedGame& game) const;

  RunSettings rules_;
};

}  // namespace anabasis
