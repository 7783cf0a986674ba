#include "app/screens/CampaignMenuScreen.hpp"

#include <fmt/format.h>

#include "app/screens/TitleMenuData.hpp"
#include "presentation/ui/text/Wording.hpp"
#include "world/run/Run.hpp"

namespace anabasis {

CampaignMenuScreen::CampaignMenuScreen(const Services& services, const RunSettings& rules)
    : Screen(services), rules_(rules) {
  services.autosave.release();
}

void CampaignMenuScreen::offerToContinue(std::vector<Choice>& choices) {
  if (const std::optional<SavedGame> game = saved()) {
    choices.push_back({"Continue", [this] { continueGame(); }, describe(*game)});
  }
}

std::vector<Choice> CampaignMenuScreen::difficultyChoices(
    const PerDifficulty<std::string>& abouts) {
  std::vector<Choice> choices;
  for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard}) {
    choices.push_back({asLabel(nameOf(difficulty)),
                       [this, difficulty] { beginNewGame(difficulty); }, abouts[difficulty]});
  }
  choices.push_back({"Back"});
  return choices;
}

Choice CampaignMenuScreen::choiceOfPlaying(std::string label, std::string level,
                                           std::string about) {
  return choiceOfGoing(std::move(label),
                       {NextScreen::Kind::Play, {.level = std::move(level), .settings = rules_}},
                       std::move(about));
}

std::optional<SavedGame> CampaignMenuScreen::saved() const {
  return services().options.scripted() ? std::nullopt : services().autosave.latest();
}

void CampaignMenuScreen::continueGame() {
  const std::optional<SavedGame> game = saved();
  game ? startCampaign(NextScreen::Kind::Play, *game) : goTo({NextScreen::Kind::Title});
}

void CampaignMenuScreen::beginNewGame(Difficulty difficulty) {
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

void CampaignMenuScreen::startCampaign(NextScreen::Kind kind, const SavedGame& game) {
  Recording plan = campaignFrom(game);
  plan.settings.invulnerable = rules_.invulnerable;
  plan.settings.tokens = rules_.tokens;
  if (const bool saves = !services().options.scripted(); !saves || services().autosave.claim()) {
    goTo({kind, std::move(plan), saves});
  }
}

std::string CampaignMenuScreen::describe(const SavedGame& game) const {
  const Content& content = services().content;
  return fmt::format(
      "{}\n{} · {} {}",
      titleOfLevel(content.files(), game.level.empty() ? content.campaign().front() : game.level),
      asLabel(nameOf(game.difficulty)), asClock(game.total().ticks),
      game.finished ? "played · finished" : "played");
}

}  // namespace anabasis
