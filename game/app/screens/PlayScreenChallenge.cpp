#include <fmt/format.h>

#include "app/screens/ChallengeScreen.hpp"
#include "app/screens/PlayScreen.hpp"

namespace anabasis {

void PlayScreen::finishStage(ChallengeRun attempt) {
  const RunSettings& rules = start_.plan.settings;
  attempt.tally += run().levelTally();
  // The inspector can stop time and change the rules.
  attempt.assisted = attempt.assisted || wasAssisted_ || rules.invulnerable || !rules.tokens ||
                     playthrough_.hasBench();
  isBestTime_ = attempt.isLastStage() && keepRecord(attempt);
  finishedStage_ = std::move(attempt);
}

void PlayScreen::showChallengeResults(const ChallengeRun& attempt) {
  const Challenge& challenge = attempt.challenge;
  ChallengeCard card{.title = challenge.title,
                     .par = challenge.par,
                     .onOffer = medalsOnOffer(attempt.tally.secrets),
                     .assisted = attempt.assisted};
  std::vector<Choice> choices;
  if (attempt.isLastStage()) {
    card.record = attempt.record();
    card.about = isBestTime_ ? "Your best time" : "Finished";
  } else {
    ChallengeRun next = attempt;
    ++next.stage;
    card.about = fmt::format("{} of {} won", next.stage, challenge.levels.size());
    choices.push_back(choiceOfGoing("Next duel", playStage(std::move(next), start_.plan.settings)));
  }
  card.about += attempt.assisted ? " · assisted" : "";
  choices.push_back(choiceOfRestarting("Play again"));
  addWaysOut(choices);
  const SpriteSheet& medals = services().art.sheet("medals");
  const auto draw = [&medals, card, tally = attempt.tally](Canvas& canvas, const Menu& menu,
                                                           std::string_view /*about*/) {
    drawChallengeResults(canvas, medals, menu, card, tally);
  };
  openResults(std::move(choices), {challengeResultsMenu, draw});
}

bool PlayScreen::keepRecord(const ChallengeRun& attempt) {
  try {
    return addRecord(services().userFiles.records,
                     {services().options.modName(), attempt.challenge.id,
                      start_.plan.settings.difficulty, attempt.assisted},
                     attempt.record());
  } catch (const DataError& error) {
    services().notices.warn("This time and its medals cannot be saved.", error.what());
    return false;
  }
}

}  // namespace anabasis
