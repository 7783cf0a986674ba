#pragma once

#include <memory>
#include <vector>

#include "app/screens/Screen.hpp"
#include "presentation/story/Tableau.hpp"
#include "presentation/ui/pages/ChallengePages.hpp"

namespace anabasis {

/// The levels or the duels, with the best time and the medals of each.
class ChallengeScreen final : public Screen {
 public:
  /// Shows the list that `selected` is in. What it starts takes its seed and rules from `rules`.
  ChallengeScreen(const Services& services, const Challenge& selected, const RunSettings& rules);

  void handle(const PlayerInput& input) override;
  void update(std::chrono::nanoseconds elapsed) override;
  void draw(sf::RenderTarget& target, Canvas& canvas) override;

  /// On the difficulty that is chosen.
  const std::vector<ChallengeCard>& cards() const { return cards_; }

 private:
  void showRecords();

  RunSettings rules_;
  Name music_;
  std::vector<Challenge> challenges_;
  ChallengeRecords records_;
  FigureLibrary figures_;
  // One of each for each challenge. A picture may be null.
  std::vector<ChallengeCard> cards_;
  std::vector<std::unique_ptr<Tableau>> pictures_;
};

/// Where to go to play the stage that `run` has come to.
NextScreen playStage(ChallengeRun run, const RunSettings& rules);

}  // namespace anabasis
