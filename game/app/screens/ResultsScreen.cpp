#include "app/screens/ResultsScreen.hpp"

#include "app/screens/TitleMenuData.hpp"
#include "presentation/art/Stage.hpp"
#include "presentation/ui/text/Wording.hpp"
#include "presentation/ui/widgets/Ornament.hpp"

namespace anabasis {

ResultsScreen::ResultsScreen(const Services& services, const SavedGame& game, const Name& music)
    : Screen(services), music_(music), tondo_(services.art.sheet("title").sprite("tondo")) {
  for (const std::string& level : services.content.campaign()) {
    if (const auto tally = game.tallies.find(level); tally != game.tallies.end()) {
      levels_.push_back({titleOfLevel(services.content.files(), level), tally->second});
    }
  }
  const std::string subtitle =
      "Climbed on " + asLabel(nameOf(game.difficulty)) + ". Thank you for playing.";
  const auto draw = [this, subtitle](Canvas& canvas, const Menu& menu, std::string_view /*about*/) {
    drawCampaignResultsPage(canvas, menu, levels_, subtitle);
  };
  const Choice title = choiceOfGoing("Title screen", {NextScreen::Kind::Title});
  auto results =
      std::make_unique<ChoicePage>(services.sound, std::vector{title, choiceOfQuitting()},
                                   ChoicePage::Look{campaignResultsMenu, draw});
  results->onBack(title.action);
  pages().open(std::move(results));
}

void ResultsScreen::update(std::chrono::nanoseconds elapsed) {
  services().sound.update(music_, false, std::chrono::duration<float>{elapsed}.count());
}

void ResultsScreen::draw(sf::RenderTarget& target, Canvas& canvas) {
  canvas.fill({0.0F, 0.0F, stageWidth, stageHeight}, ink::black);
  drawVaseBands(canvas);
  canvas.picture(tondo_, {270.0F, 356.0F}, 0.8F);
  page()->draw(canvas);
  canvas.paint(target);
}

}  // namespace anabasis
