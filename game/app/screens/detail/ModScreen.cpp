#include "app/screens/detail/ModScreen.hpp"

#include "app/pages/PagedList.hpp"

namespace anabasis {

ModScreen::ModScreen(const Services& services, const RunSettings& rules)
    : CampaignMenuScreen(services, rules),
      menuData_(TitleMenuData::read(services.content.files())),
      mod_(services.content.files().mods().back()) {
  mod_.examineIn(services.content);
  const bool hasCampaign = !mod_.card.campaign.empty();
  std::vector<Choice> choices;
  offerToContinue(choices);
  if (hasCampaign) {
    offerCampaign(choices, "New game", "Its campaign has a save of its own.");
  }
  std::vector<std::string> faults(choices.size());
  for (const auto& [name, title, fault] : mod_.levels) {
    choices.push_back(fault.empty()
                          ? choiceOfPlaying(title, name, "Play this level alone. Nothing is saved.")
                          : Choice{title, [] {}, "When it is mended, open the mod again."});
    faults.push_back(fault);
  }
  if (!hasCampaign) {
    offerCampaign(choices, "The game's campaign",
                  "Climb out of the Underworld with this mod, in a save of its own.");
  }
  choices.push_back(choiceOfGoing("Back", {.kind = NextScreen::Kind::Mods, .mod = mod_.folder}));
  openList("Play", std::move(choices), std::move(faults));
}

void ModScreen::offerCampaign(std::vector<Choice>& choices, const std::string& label,
                              std::string about) {
  const auto offerDifficulties = [this] {
    openList("Difficulty", difficultyChoices(menuData_.difficulties), {},
             static_cast<std::size_t>(rules().difficulty));
  };
  choices.push_back({label, offerDifficulties, std::move(about)});
}

void ModScreen::openList(const std::string& heading, std::vector<Choice> choices,
                         std::vector<std::string> faults, std::size_t selected) {
  faults.resize(choices.size());
  std::vector<bool> isFaulty;
  isFaulty.reserve(faults.size());
  for (const std::string& fault : faults) {
    isFaulty.push_back(!fault.empty());
  }
  const auto drawing = [this, heading, faults, isFaulty](Canvas& canvas, const PagedList& list) {
    drawPagedList(canvas, list.menu(), list.pageShown(), heading, isFaulty);
    ModCard card = mod_.card;
    card.fault = faults[list.menu().selected()];
    drawModCard(canvas, card, list.selectedChoice().about);
  };
  pages().open(
      std::make_unique<PagedList>(services().sound, std::move(choices), drawing, selected));
}

void ModScreen::update(std::chrono::nanoseconds elapsed) {
  services().sound.update(menuData_.music, false, std::chrono::duration<float>{elapsed}.count());
}

void ModScreen::draw(sf::RenderTarget& target, Canvas& canvas) {
  page()->draw(canvas);
  canvas.paint(target);
}

}  // namespace anabasis
