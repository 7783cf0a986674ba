#include "app/screens/TitleScreen.hpp"

#include <fmt/format.h>

#include "app/timing/TickPacer.hpp"
#include "presentation/ui/pages/Pages.hpp"
#include "presentation/ui/text/Wording.hpp"
#include "world/run/Run.hpp"

namespace anabasis {
namespace {

template <class Step>
void stopOnFault(Demonstration& demonstration, Notices& notices, const Step& step) {
  try {
    step();
  } catch (const DataError& error) {
    notices.warn("The level behind the title screen cannot be played.", error.what());
    demonstration.stop();
  }
}

}  // namespace

TitleScreen::TitleScreen(const Services& services, const RunSettings& rules)
    : Screen(services),
      rules_(rules),
      menuData_(TitleMenuData::read(services.content.files())),
      tondo_(services.art.sheet("title").sprite("tondo")),
      demonstration_(services.content, services.art, menuData_.backdrop) {
  services.autosave.release();
  std::vector<Choice> choices;
  if (const std::optional<SavedGame> game = saved()) {
    choices.push_back({"Continue", [this] { continueGame(); }, describe(*game)});
  }
  if (const auto& [level, title, about] = menuData_.game;
      level.empty() || level == services.content.campaign().front()) {
    choices.push_back({title, [this] { offerDifficulties(); }, about});
  } else {
    choices.push_back(choiceOfGoing(
        title, {NextScreen::Kind::Play, {.level = level, .settings = rules_}}, about));
  }
  const auto offer = [&](Challenge::List list, const char* label, const char* about) {
    if (const std::vector<Challenge> challenges = menuData_.challengesIn(list);
        !challenges.empty()) {
      choices.push_back(choiceOfListing(label, challenges.front(), rules_, about));
    }
  };
  offer(Challenge::List::Levels, "Levels",
        "Play any level for a best time and medals. Your saved game is left alone.");
  offer(Challenge::List::Duels, "Duels",
        "Fight any champion alone, or all of them in a row. Your saved game is left alone.");
  if (!menuData_.trials.empty()) {
    choices.push_back({"Trials", [this] { offerTrials(); },
                       "Watch how the monsters think. A trial leaves your saved game alone."});
  }
  choices.push_back(choiceOfSettings());
  choices.push_back(choiceOfQuitting("The Underworld can wait."));
  ChoicePage& list = openList("", std::move(choices));
  list.onBack([&list] { list.select(list.menu().items().size() - 1); });
}

ChoicePage& TitleScreen::openList(const std::string& caption, std::vector<Choice> choices,
                                  std::size_t selected) {
  const auto draw = [caption](Canvas& canvas, const Menu& menu, std::string_view about) {
    drawTitlePage(canvas, menu, caption, about);
  };
  auto list = std::make_unique<ChoicePage>(services().sound, std::move(choices),
                                           ChoicePage::Look{titleMenu, draw}, selected);
  ChoicePage& opened = *list;
  pages().open(std::move(list));
  return opened;
}

void TitleScreen::offerDifficulties() {
  std::vector<Choice> choices;
  for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard}) {
    choices.push_back({asLabel(nameOf(difficulty)),
                       [this, difficulty] { beginNewGame(difficulty); },
                       menuData_.difficulties[difficulty]});
  }
  choices.push_back({"Back"});
  openList("Difficulty", std::move(choices), static_cast<std::size_t>(rules_.difficulty));
}

void TitleScreen::offerTrials() {
  std::vector<Choice> choices;
  for (const auto& [level, title, about] : menuData_.trials) {
    choices.push_back(choiceOfGoing(
        title, {NextScreen::Kind::Play, {.level = level, .settings = rules_}}, about));
  }
  choices.push_back({"Back"});
  openList("Trials", std::move(choices));
}

std::optional<SavedGame> TitleScreen::saved() const {
  return services().options.scripted() ? std::nullopt : services().autosave.latest();
}

void TitleScreen::continueGame() {
  const std::optional<SavedGame> game = saved();
  game ? startCampaign(NextScreen::Kind::Play, *game) : goTo({NextScreen::Kind::Title});
}

void TitleScreen::beginNewGame(Difficulty difficulty) {
  const auto begin = [this, difficulty] {
    startCampaign(NextScreen::Kind::Opening, {.difficulty = difficulty, .seed = rules_.seed});
  };
  const std::optional<SavedGame> old = saved();
  if (!old) {
    begin();
    return;
  }
  pages().open(
      ChoicePage::question(services().sound, "Begin again?",
                           "A new game replaces the one that you have saved:\n" + describe(*old),
                           {{"Keep my game"}, {"Replace it", begin}}));
}

void TitleScreen::startCampaign(NextScreen::Kind kind, const SavedGame& game) {
  Recording plan = campaignFrom(game);
  plan.settings.invulnerable = rules_.invulnerable;
  plan.settings.tokens = rules_.tokens;
  if (const bool saves = !services().options.scripted(); !saves || services().autosave.claim()) {
    goTo({kind, std::move(plan), saves});
  }
}

std::string TitleScreen::describe(const SavedGame& game) const {
  const Content& content = services().content;
  return fmt::format(
      "{}\n{} · {} {}",
      titleOfLevel(content.files(), game.level.empty() ? content.campaign().front() : game.level),
      asLabel(nameOf(game.difficulty)), asClock(game.total().ticks),
      game.finished ? "played · finished" : "played");
}

void TitleScreen::handle(const PlayerInput& input) {
  demonstration_.noteInput();
  pages().handle(input);
}

void TitleScreen::update(std::chrono::nanoseconds elapsed) {
  services().sound.update(menuData_.music, false, std::chrono::duration<float>{elapsed}.count());
  stopOnFault(demonstration_, services().notices, [&] { demonstration_.update(elapsed); });
  shownFor_ += elapsed;
  if (const std::optional<Ticks> limit = services().options.run.ticks;
      limit && shownFor_ >= *limit * TickPacer::oneTick) {
    goTo({NextScreen::Kind::Quit});
  }
}

void TitleScreen::draw(sf::RenderTarget& target, Canvas& canvas) {
  stopOnFault(demonstration_, services().notices, [&] { demonstration_.draw(target); });
  drawTitleCurtain(canvas, tondo_, 1.0F - demonstration_.visibility());
  page()->draw(canvas);
  canvas.paint(target);
}

}  // namespace anabasis
