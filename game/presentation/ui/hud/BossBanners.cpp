#include "presentation/ui/hud/BossBanners.hpp"

#include <algorithm>
#include <utility>

#include "presentation/art/Palette.hpp"
#include "presentation/art/Stage.hpp"
#include "presentation/ui/text/Wording.hpp"
#include "presentation/ui/widgets/Ornament.hpp"
#include "presentation/ui/widgets/Paragraph.hpp"

namespace anabasis {

namespace {

constexpr float nameCardTitleSize = 46.0F;
constexpr float nameCardEpithetSize = 26.0F;
/// The room on each side of the words, for a palmette.
constexpr float nameCardMargin = 88.0F;
/// The tab under the card, which says how to skip.
constexpr float skipTabHeight = 30.0F;

}  // namespace

void drawBossBarIn(Canvas& canvas, const sf::FloatRect& box, const BossView& boss,
                   float lingeringHealth) {
  const sf::FloatRect bar{box.left + 70.0F, box.top + 38.0F, box.width - 140.0F, 11.0F};
  // It fills during the entrance.
  const float most =
      boss.stage == BossStage::Entrance ? std::min(boss.progress * 1.5F, 1.0F) : 1.0F;
  const auto fillTo = [&](float health, sf::Color colour) {
    const float share = health / static_cast<float>(std::max(boss.maxHealth, 1));
    canvas.fill({bar.left, bar.top, bar.width * std::clamp(share, 0.0F, most), bar.height}, colour);
  };
  const bool isUntouchable =
      boss.stage == BossStage::Entrance || boss.stage == BossStage::Interlude;
  drawTablet(canvas, box);
  drawHeading(canvas, boss.title, {centreOf(box).x, box.top + 20.0F}, 22.0F, bar.width,
              boss.stage == BossStage::Defeated ? ink::ash : ink::ivory);
  canvas.fill(bar, ink::umber);
  fillTo(lingeringHealth, ink::ivory);
  fillTo(static_cast<float>(boss.health), isUntouchable ? ink::gold : ink::scarlet);
  for (std::size_t notch = 0; notch < boss.phasesAt.size(); ++notch) {
    const float x = bar.left + bar.width * boss.phasesAt[notch];
    const bool isPassed = std::cmp_less(notch, boss.phase);
    canvas.fill({x - 3.5F, bar.top, 7.0F, bar.height}, ink::black);
    canvas.fill({x - 1.5F, bar.top - 4.0F, 3.0F, bar.height + 8.0F},
                isPassed ? mix(ink::umber, ink::ash, 0.4F) : ink::ivory);
  }
  canvas.icon("palmette", {box.left + 38.0F, centreOf(box).y + 2.0F}, 0.9F);
  canvas.icon("palmette", {rightOf(box) - 38.0F, centreOf(box).y + 2.0F}, 0.9F);
}

std::vector<sf::FloatRect> boxesOfDuellists(const View& view, const Projection& projection) {
  std::vector<sf::FloatRect> boxes;
  for (const ActorView& actor : view.actors) {
    if (view.boss && (actor.id == view.hero.id || actor.id == view.boss->id)) {
      boxes.push_back(projection.boxOf(actor));
    }
  }
  return boxes;
}

sf::Vector2f nameCardSize(const Canvas& canvas, const BossView& boss) {
  const float words = std::max(
      canvas.widthOf(inCapitals(boss.title),
                     {nameCardTitleSize, ink::ivory, Align::Centre, nameCardTitleSize * 0.18F}),
      canvas.widthOf(boss.epithet, {nameCardEpithetSize}));
  return {std::clamp(words, 240.0F, 620.0F) + 2 * nameCardMargin,
          (boss.epithet.empty() ? 116.0F : 150.0F) + skipTabHeight};
}

sf::FloatRect placeNameCard(sf::Vector2f size, const std::optional<sf::FloatRect>& last,
                            std::span<const sf::FloatRect> taken) {
  const sf::FloatRect room = inset({0.0F, hudHeight, stageWidth, stageHeight - hudHeight}, 14.0F);
  const sf::FloatRect wanted =
      last.value_or(sf::FloatRect{{(stageWidth - size.x) / 2, 84.0F}, size});
  return placeClear(wanted, room, taken).value_or(wanted);
}

void drawNameCard(Canvas& canvas, const sf::FloatRect& box, const BossView& boss, float opacity) {
  const sf::FloatRect card{box.left, box.top, box.width, box.height - skipTabHeight};
  const float middle = centreOf(card).x;
  const float width = card.width - 2 * nameCardMargin + 2.0F;
  canvas.fillRounded(card, 5.0F, ink::faded(ink::black, opacity));
  for (const float y : {card.top + 16.0F, bottomOf(card) - 16.0F}) {
    drawMeander(canvas, {card.left + 10.0F, y}, card.width - 20.0F, 0.9F, opacity);
  }
  for (const float side : {-1.0F, 1.0F}) {
    canvas.icon("palmette", {middle + side * (card.width / 2 - 40.0F), centreOf(card).y}, 1.3F,
                ink::faded(sf::Color::White, opacity), side * 90.0F);
  }
  drawHeading(canvas, boss.title, {middle, card.top + 58.0F}, nameCardTitleSize, width,
              ink::faded(ink::ivory, opacity));
  canvas.textWithin(width, boss.epithet, {middle, card.top + 101.0F},
                    {nameCardEpithetSize, ink::faded(ink::gold, opacity), Align::Centre});
  if (boss.stage == BossStage::Entrance && opacity >= 1.0F) {
    const Paragraph skip{canvas, "{interact} Skip", {19.0F, ink::ivory, Align::Centre}};
    const sf::FloatRect tab = boxAbout({middle, bottomOf(card) + skipTabHeight / 2 - 2.0F},
                                       {skip.size().x + 28.0F, skipTabHeight + 4.0F});
    canvas.fillRounded(tab, 5.0F, ink::black);
    skip.drawAbout(centreOf(tab));
  }
}

}  // namespace anabasis
