#include "presentation/ui/pages/ChallengePages.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/text/Wording.hpp"
#include "presentation/ui/widgets/Ornament.hpp"
#include "presentation/ui/widgets/Paragraph.hpp"

namespace anabasis {
namespace {

constexpr float challengeListWidth = 470.0F;

bool hasWon(const ChallengeCard& card, Medal medal) {
  return card.record && card.record->medals.contains(medal);
}

void drawMedal(Canvas& canvas, const SpriteSheet& sheet, const ChallengeCard& card, Medal medal,
               sf::Vector2f at, float scale) {
  const float opacity = card.assisted ? 0.6F : 1.0F;
  canvas.picture(sheet.sprite(nameOf(medal)), at, scale, hasWon(card, medal) ? opacity : 0.24F);
}

std::string conditionOf(Medal medal, Ticks par) {
  switch (medal) {
    case Medal::Speed:
      return "Within " + asClock(par);
    case Medal::Unhurt:
      return "Unhurt";
    case Medal::Secrets:
      break;
  }
  return "Every secret";
}

/// The medals that are on offer, each over what it asks for.
void drawMedalRow(Canvas& canvas, const SpriteSheet& sheet, const ChallengeCard& card,
                  sf::Vector2f centre) {
  constexpr float step = 156.0F;
  float x = centre.x - step * static_cast<float>(card.onOffer.size() - 1) / 2;
  for (const Medal medal : card.onOffer) {
    drawMedal(canvas, sheet, card, medal, {x, centre.y}, 1.0F);
    canvas.text(conditionOf(medal, card.par), {x, centre.y + 58.0F},
                {21.0F, hasWon(card, medal) ? ink::gold : ink::ash, Align::Centre});
    x += step;
  }
}

void drawFigure(Canvas& canvas, std::string_view caption, std::string_view figure,
                sf::Vector2f at) {
  drawCaption(canvas, caption, at, Align::Centre);
  canvas.textWithin(146.0F, figure, {at.x, at.y + 36.0F}, {42.0F, ink::ivory, Align::Centre});
}

void drawRow(Canvas& canvas, const SpriteSheet& medals, const Menu::Item& item, bool isSelected,
             const ChallengeCard* card) {
  constexpr float medalStep = 37.0F;
  const float y = centreOf(item.box).y;
  if (isSelected) {
    drawSelection(canvas, item.box);
  }
  const sf::Color colour = card != nullptr ? ink::ivory : ink::ash;
  canvas.textWithin(item.box.width - 3 * medalStep - 28.0F, item.label, {item.box.left + 16.0F, y},
                    {27.0F, isSelected ? ink::gold : colour});
  if (card != nullptr) {
    float x = rightOf(item.box) + 10.0F - medalStep * static_cast<float>(card->onOffer.size());
    for (const Medal medal : card->onOffer) {
      drawMedal(canvas, medals, *card, medal, {x, y}, 0.42F);
      x += medalStep;
    }
  }
}

void drawCard(Canvas& canvas, const SpriteSheet& medals, const ChallengeCard& card) {
  const float middle = centreOf(challengePictureFrame).x;
  const float width = challengePictureFrame.width;
  canvas.outline(inset(challengePictureFrame, -7.0F), 2.0F, ink::clay);
  drawHeading(canvas, card.title, {middle, 388.0F}, 32.0F, width, ink::gold);
  Paragraph{canvas, card.about, {23.0F, ink::ivory, Align::Centre}, width, 2}.drawAbout(
      {middle, 440.0F});
  const sf::Vector2f best{middle - 250.0F, 524.0F};
  drawFigure(canvas, "Best time", card.record ? asClock(card.record->ticks) : "–", best);
  if (card.record && card.assisted) {
    canvas.text("Assisted", {best.x, 598.0F}, {21.0F, ink::scarlet, Align::Centre});
  }
  drawMedalRow(canvas, medals, card, {middle + 90.0F, 540.0F});
}

}  // namespace

Menu challengeMenu(const std::vector<std::string>& labels) {
  const float height = std::min(58.0F, 376.0F / static_cast<float>(labels.size()));
  return Menu::column(labels, {20.0F, 176.0F, challengeListWidth - 50.0F, height});
}

void drawChallengeList(Canvas& canvas, const SpriteSheet& medals, const Menu& menu,
                       std::string_view heading, const std::vector<ChallengeCard>& cards,
                       Difficulty difficulty) {
  constexpr float middle = challengeListWidth / 2 - 4.0F;
  canvas.fill({challengeListWidth - 10.0F, 0.0F, 2.0F, stageHeight}, ink::clay);
  drawVaseBands(canvas);
  drawHeading(canvas, heading, {middle, 96.0F}, 48.0F, challengeListWidth - 30.0F);
  drawDivider(canvas, {middle, 146.0F}, 380.0F);
  for (std::size_t row = 0; row < menu.items().size(); ++row) {
    drawRow(canvas, medals, menu.items()[row], row == menu.selected(),
            row < cards.size() ? &cards[row] : nullptr);
  }
  if (menu.selected() < cards.size()) {
    drawCard(canvas, medals, cards[menu.selected()]);
  }
  Paragraph{canvas,
            fmt::format("{{menuLeft}}  {}  {{menuRight}}", asLabel(nameOf(difficulty))),
            {27.0F, ink::ivory, Align::Centre}}
      .drawAbout({middle, 594.0F});
  Paragraph{canvas,
            "{menuUp}{menuDown} Move      {menuChoose} Choose      {menuBack} Back",
            {19.0F, ink::ash, Align::Centre}}
      .drawAbout({middle, 646.0F});
}

Menu challengeResultsMenu(const std::vector<std::string>& labels) {
  return Menu::column(labels, {400.0F, 488.0F, 480.0F, 40.0F});
}

void drawChallengeResults(Canvas& canvas, const SpriteSheet& medals, const Menu& menu,
                          const ChallengeCard& card, const Tally& tally) {
  constexpr float middle = stageWidth / 2;
  drawPageTablet(canvas, {280.0F, 84.0F, 720.0F, bottomOf(menu.items().back().box) - 36.0F});
  drawHeading(canvas, card.title, {middle, 158.0F}, 38.0F, 660.0F, ink::gold);
  canvas.textWithin(660.0F, card.about, {middle, 198.0F}, {26.0F, ink::ivory, Align::Centre});
  drawFigure(canvas, "Time", asClock(tally.ticks), {middle - 156.0F, 244.0F});
  drawFigure(canvas, "Deaths", std::to_string(tally.deaths), {middle, 244.0F});
  drawFigure(canvas, "Health lost", std::to_string(tally.damage), {middle + 156.0F, 244.0F});
  drawMedalRow(canvas, medals, card, {middle, 362.0F});
  drawDivider(canvas, {middle, 460.0F}, 600.0F);
  menu.draw(canvas);
}

}  // namespace anabasis
