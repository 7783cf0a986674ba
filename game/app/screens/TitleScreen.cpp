#include "app/screens/TitleScreen.hpp"

#include "app/timing/TickPacer.hpp"
#include "presentation/ui/pages/Pages.hpp"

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
    : CampaignMenuScreen(services, rules),
      menuData_(TitleMenuData::read(services.content.files())),
      tondo_(services.art.sheet("title").sprite("tondo")),
      demonstration_(services.content, services.art, menuData_.backdrop) {
  std::vector<Choice> choices;
  offerToContinue(choices);
  if (const auto& [level, title, about] = menuData_.game;
      level.empty() || level == services.content.campaign().front()) {
    choices.push_back({title, [this] { offerDifficulties(); }, about});
  } else {
    choices.push_back(choiceOfPlaying(title, level, about));
  }
  const auto offer = [&](Challenge::List list, const char* label, const char* about) {
    if (const std::vector<Challenge> challenges = menuData_.challengesIn(list);
        !challenges.empty()) {
      choices.push_back(choiceOfListing(label, challenges.front(), rules, about));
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
  if (!services.userFiles.mods.empty()) {
    choices.push_back(choiceOfGoing(
        "Mods", {NextScreen::Kind::Mods},
        "Levels and campaigns made by you, or by anyone. Your saved game is left alone."));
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
  auto list = std::make_unique<ChoicePage>(
      services().sound, std::move(choices),
      ChoicePage::Look{caption.empty() ? mainTitleMenu : titleMenu, draw}, selected);
  ChoicePage& opened = *list;
  pages().open(std::move(list));
  return opened;
}

void TitleScreen::offerDifficulties() {
  openList("Difficulty", difficultyChoices(menuData_.difficulties),
           static_cast<std::size_t>(rules().difficulty));
}

void TitleScreen::offerTrials() {
  std::vector<Choice> choices;
  for (const auto& [level, title, about] : menuData_.trials) {
    choices.push_back(choiceOfPlaying(title, level, about));
  }
  choices.push_back({"Back"});
  openList("Trials", std::move(choices));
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
