#include "app/screens/ChallengeScreen.hpp"

#include <algorithm>

#include "app/screens/TitleMenuData.hpp"
#include "presentation/art/Stage.hpp"
#include "world/simulation/Simulation.hpp"

namespace anabasis {
namespace {

int secretsIn(const Challenge& challenge, const Content& content) {
  int secrets = 0;
  for (const std::string& level : challenge.levels) {
    try {
      secrets += countSecrets(content.loadLevel(level));
    } catch (const DataError&) {
      // The fault is told when the level is entered.
    }
  }
  return secrets;
}

}  // namespace

NextScreen playStage(ChallengeRun run, const RunSettings& rules) {
  NextScreen next{NextScreen::Kind::Play,
                  {.level = run.challenge.levels.at(run.stage), .settings = rules}};
  next.challenge = std::move(run);
  return next;
}

ChallengeScreen::ChallengeScreen(const Services& services, const Challenge& selected,
                                 const RunSettings& rules)
    : Screen(services), rules_(rules), figures_(services.art) {
  const TitleMenuData menuData = TitleMenuData::read(services.content.files());
  music_ = menuData.music;
  challenges_ = menuData.challengesIn(selected.list);
  std::vector<Choice> choices;
  std::size_t row = 0;
  for (const Challenge& challenge : challenges_) {
    row = challenge.id == selected.id ? choices.size() : row;
    choices.push_back(
        {challenge.title, [this, &challenge] { goTo(playStage({challenge}, rules_)); }});
    cards_.push_back({challenge.title, challenge.about, challenge.par,
                      medalsOnOffer(secretsIn(challenge, services.content))});
    pictures_.push_back(readTableau(challenge.picture, services.art, figures_));
  }
  try {
    records_ = loadRecords(services.userFiles.records);
  } catch (const DataError& error) {
    services.notices.warn("Your times and medals cannot be read.", error.what());
  }
  showRecords();

  const Choice back = choiceOfGoing("Back", {NextScreen::Kind::Title});
  choices.push_back(back);
  const char* heading = selected.list == Challenge::List::Levels ? "Levels" : "Duels";
  const SpriteSheet& medals = services.art.sheet("medals");
  const auto draw = [this, heading, &medals](Canvas& canvas, const Menu& menu,
                                             std::string_view /*about*/) {
    drawChallengeList(canvas, medals, menu, heading, cards_, rules_.difficulty);
  };
  auto list = std::make_unique<ChoicePage>(services.sound, std::move(choices),
                                           ChoicePage::Look{challengeMenu, draw}, row);
  list->onBack(back.action);
  pages().open(std::move(list));
}

void ChallengeScreen::showRecords() {
  for (std::size_t row = 0; row < cards_.size(); ++row) {
    RecordKey key{services().options.modName(), challenges_[row].id, rules_.difficulty};
    // An assisted record is shown only until there is one without help.
    key.assisted = !records_.contains(key);
    const auto found = records_.find(key);
    cards_[row].record = found != records_.end() ? std::optional{found->second} : std::nullopt;
    cards_[row].assisted = cards_[row].record && key.assisted;
  }
}

void ChallengeScreen::handle(const PlayerInput& input) {
  const bool harder = input.means(MenuInput::Kind::More);
  if (!harder && !input.means(MenuInput::Kind::Less)) {
    pages().handle(input);
    return;
  }
  const std::size_t count = difficultyNames.size();
  const std::size_t next = static_cast<std::size_t>(rules_.difficulty) + (harder ? 1 : count - 1);
  rules_.difficulty = static_cast<Difficulty>(next % count);
  services().sound.play(Menu::Response::Moved);
  showRecords();
}

void ChallengeScreen::update(std::chrono::nanoseconds elapsed) {
  const float seconds = std::chrono::duration<float>{elapsed}.count();
  services().sound.update(music_, false, seconds);
  if (const std::size_t row = page()->menu().selected(); row < pictures_.size() && pictures_[row]) {
    constexpr float longestStep = 0.1F;
    pictures_[row]->update(std::min(seconds, longestStep));
  }
}

void ChallengeScreen::draw(sf::RenderTarget& target, Canvas& canvas) {
  canvas.fill({0.0F, 0.0F, stageWidth, stageHeight}, ink::black);
  canvas.paint(target);
  if (const std::size_t row = page()->menu().selected(); row < pictures_.size() && pictures_[row]) {
    pictures_[row]->draw(target, viewportOf(challengePictureFrame, target.getSize()));
  }
  page()->draw(canvas);
  canvas.paint(target);
}

}  // namespace anabasis
