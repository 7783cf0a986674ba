#include <algorithm>

#include "app/screens/ChallengeScreen.hpp"
#include "app/screens/PlayScreen.hpp"
#include "presentation/ui/pages/Pages.hpp"

namespace anabasis {

namespace {

std::vector<ItemSpec> itemsWorn(const View& view, const ItemCatalogue& items) {
  std::vector<ItemSpec> worn;
  if (const ActorView* hero = view.find(view.hero.id)) {
    for (const Name& name : hero->appearance.worn) {
      if (const auto item = std::ranges::find(items, name, &ItemSpec::name); item != items.end()) {
        worn.push_back(*item);
      }
    }
  }
  return worn;
}

}  // namespace

void PlayScreen::pause() {
  keys_.clear();
  pages().open(presenter_->level().rooms.empty() ? pausePageWithControls() : pausePageWithMap());
  pauseDepth_ = pages().depth();
  services().sound.play("pause");
}

std::vector<Choice> PlayScreen::pauseChoices() {
  std::vector<Choice> choices{{"Resume"}, choiceOfRestarting("Restart level"), choiceOfSettings()};
  if (!presenter_->level().rooms.empty()) {
    choices.push_back({"Controls", [this] { showControls(); }});
  }
  addWaysOut(choices);
  return choices;
}

std::unique_ptr<ChoicePage> PlayScreen::pausePageWithControls() {
  const auto draw = [this](Canvas& canvas, const Menu& menu, std::string_view /*about*/) {
    drawPausePage(canvas, menu, controlHelp(services().settings().bindings, services().legends),
                  presenter_->view().hero);
  };
  return std::make_unique<ChoicePage>(services().sound, pauseChoices(),
                                      ChoicePage::Look{pauseMenu, draw});
}

std::unique_ptr<ChoicePage> PlayScreen::pausePageWithMap() {
  const View& view = presenter_->view();
  const SpriteSheet& signs = services().art.sheet("map");
  const auto map =
      std::make_shared<MapPanel>(LevelChart::of(presenter_->level(), view), signs, pauseMapFrame);
  const auto draw = [this, map, &signs, worn = itemsWorn(view, services().content.items())](
                        Canvas& canvas, const Menu& menu, std::string_view /*about*/) {
    drawMapPausePage(canvas, menu, *map, signs, presenter_->view().hero, worn);
  };
  auto page = std::make_unique<ChoicePage>(services().sound, pauseChoices(),
                                           ChoicePage::Look{mapPauseMenu, draw});
  page->onSideways([map](int direction) { return map->scroll(direction); });
  return page;
}

void PlayScreen::showControls() {
  const auto draw = [this](Canvas& canvas, const Menu& menu, std::string_view /*about*/) {
    drawControlsPage(canvas, menu, controlHelp(services().settings().bindings, services().legends));
  };
  pages().open(std::make_unique<ChoicePage>(services().sound, std::vector<Choice>{{"Back"}},
                                            ChoicePage::Look{controlsMenu, draw}));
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
