#include <algorithm>

#include "app/screens/ChallengeScreen.hpp"
#include "app/screens/PlayScreen.hpp"
#include "presentation/ui/pages/Pages.hpp"

namespace anabasis {

void PlayScreen::pause() {
  keys_.clear();
  std::vector<Choice> choices{{"Resume"}, choiceOfRestarting("Restart level"), choiceOfSettings()};
  addWaysOut(choices);
  const auto draw = [this](Canvas& canvas, const Menu& menu, std::string_view /*about*/) {
    drawPausePage(canvas, menu, controlHelp(services().settings().bindings, services().legends),
                  presenter_->view().hero);
  };
  pages().open(std::make_unique<ChoicePage>(services().sound, std::move(choices),
                                            ChoicePage::Look{pauseMenu, draw}));
  pauseDepth_ = pages().depth();
  services().sound.play("pause");
}

void PlayScreen::showResults() {
  keys_.clear();
  if (finishedStage_) {
    showChallengeResults(*finishedStage_);
    return;
  }
  std::vector<Choice> choices;
  if (playthrough_.isBetweenLevels()) {
    choices.push_back({"Climb on", [this] {
                         pages().top()->close();
                         enterNextLevel();
                         openStory();
                       }});
  } else if (run().isCampaign()) {
    choices.push_back(
        choiceOfGoing("Go on", {NextScreen::Kind::Ending, campaignFrom(run().savedGame())}));
  }
  choices.push_back(choiceOfRestarting("Play again"));
  addWaysOut(choices);
  const auto draw = [this](Canvas& canvas, const Menu& menu, std::string_view /*about*/) {
    drawResultsPage(canvas, menu, playthrough_.simulation().level().name, run().levelTally(),
                    presenter_->view().hero.gold);
  };
  openResults(std::move(choices), {resultsMenu, draw});
}

void PlayScreen::openResults(std::vector<Choice> choices, ChoicePage::Look look) {
  auto results =
      std::make_unique<ChoicePage>(services().sound, std::move(choices), std::move(look));
  results->onBack([this] { pause(); });
  pages().open(std::move(results));
}

void PlayScreen::openStory() {
  const std::string& level = run().simulation().level().id;
  try {
    if (std::ranges::count(Story::levelsWithPanels(services().content.files()), level) > 0) {
      story_ = std::make_unique<StoryScreen>(services(), level, NextScreen{NextScreen::Kind::Play});
    }
  } catch (const DataError& error) {
    services().notices.warn(StoryScreen::cannotBeRead, error.what());
  }
}

void PlayScreen::handleStory(const PlayerInput& input) {
  story_->handle(input);
  if (const std::optional<NextScreen> next = story_->destination()) {
    next->kind == NextScreen::Kind::Play ? story_.reset() : goTo(*next);
  }
}

Choice PlayScreen::choiceOfRestarting(std::string levelLabel) {
  if (start_.challenge) {
    const Challenge& challenge = start_.challenge->challenge;
    return choiceOfGoing(challenge.levels.size() > 1 ? "Start over" : std::move(levelLabel),
                         playStage({challenge}, start_.plan.settings));
  }
  NextScreen again = start_;
  if (!run().isCampaign() || services().options.scripted()) {
    return choiceOfGoing(std::move(levelLabel), std::move(again));
  }
  // Past the exit, the saved game has moved on to the next level.
  SavedGame game = run().savedGame();
  game.level = run().simulation().level().id;
  game.checkpoint = run().simulation().checkpoint();
  again.plan.campaign = std::move(game);
  return choiceOfGoing("Restart from checkpoint", std::move(again));
}

void PlayScreen::addWaysOut(std::vector<Choice>& choices) {
  // A script is for one run, and would mean nothing in another.
  if (start_.challenge && !services().options.scripted()) {
    choices.push_back(
        choiceOfListing("Choose another", start_.challenge->challenge, start_.plan.settings));
  } else if (!services().options.scripted()) {
    choices.push_back(choiceOfGoing("Title screen", {NextScreen::Kind::Title}));
  }
  choices.push_back(choiceOfQuitting());
}

}  // namespace anabasis
