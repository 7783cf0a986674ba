#include "presentation/ui/hud/Hud.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/text/Wording.hpp"
#include "presentation/ui/widgets/Ornament.hpp"
#include "presentation/ui/widgets/Paragraph.hpp"

namespace anabasis {
namespace {

constexpr float bandMiddle = hudBandHeight / 2 + 1.0F;

void drawHearts(Canvas& canvas, const HeroView& hero) {
  constexpr int mostHearts = 13;
  sf::Vector2f at{30.0F, bandMiddle};
  if (hero.maxHealth > mostHearts * healthPerHeart) {
    canvas.icon("heart", at);
    canvas.text(fmt::format("{} / {}", hero.health, hero.maxHealth), {50.0F, at.y}, {26.0F});
    return;
  }
  for (const Heart heart : heartsOf(hero.health, hero.maxHealth)) {
    constexpr std::array sprites{"heart_empty", "heart_half", "heart"};
    canvas.icon(sprites[static_cast<std::size_t>(heart)], at);
    at.x += 27.0F;
  }
}

void drawCount(Canvas& canvas, std::string_view icon, const std::string& count, float x,
               bool none) {
  canvas.icon(icon, {x, bandMiddle}, 1.0F, ink::faded(sf::Color::White, none ? 0.45F : 1.0F));
  canvas.textWithin(62.0F, count, {x + 19.0F, bandMiddle}, {26.0F, none ? ink::ash : ink::ivory});
}

}  // namespace

std::vector<Heart> heartsOf(int health, int maxHealth) {
  std::vector<Heart> hearts;
  for (int below = 0; below < maxHealth; below += healthPerHeart) {
    const int inside = health - below;
    const Heart lessThanFull = inside > 0 ? Heart::Half : Heart::Empty;
    hearts.push_back(inside > healthPerHeart / 2 ? Heart::Full : lessThanFull);
  }
  return hearts;
}

void drawHudBand(Canvas& canvas, const HeroView& hero, std::string_view levelName) {
  canvas.fill({0.0F, 0.0F, stageWidth, hudBandHeight}, ink::black);
  canvas.frieze("tongues", 32.0F, {0.0F, hudBandHeight}, stageWidth);
  drawHearts(canvas, hero);
  drawHeading(canvas, levelName, {stageWidth / 2, bandMiddle}, 26.0F, 520.0F);
  if (hero.item) {
    Paragraph{canvas, "{item}", {22.0F, ink::ivory, Align::Right}}.drawAbout(
        {972.0F, bandMiddle - 1.0F});
    drawCount(canvas, hero.item->name.text(), fmt::format("×{}", hero.item->count), 994.0F, false);
  }
  if (hero.maxJavelins > 0) {
    drawCount(canvas, "javelin", fmt::format("{}/{}", hero.javelins, hero.maxJavelins), 1088.0F,
              hero.javelins == 0);
  }
  drawCount(canvas, "coin", std::to_string(hero.gold), 1194.0F, false);
}

sf::FloatRect drawEffects(Canvas& canvas, const std::vector<EffectView>& effects, float below) {
  constexpr float tagHeight = 32.0F;
  sf::FloatRect room{10.0F, below + 8.0F, 178.0F, 0.0F};
  for (const auto& [name, ticksLeft] : effects) {
    const sf::FloatRect tag{room.left, bottomOf(room), room.width, tagHeight};
    const float y = centreOf(tag).y;
    canvas.fillRounded(tag, 5.0F, ink::black);
    canvas.icon(name.text(), {tag.left + 19.0F, y}, 0.78F);
    canvas.textWithin(104.0F, asLabel(name.text()), {tag.left + 37.0F, y}, {19.0F});
    canvas.text(fmt::format("{} s", (ticksLeft + ticksPerSecond - 1) / ticksPerSecond),
                {rightOf(tag) - 8.0F, y}, {19.0F, ink::gold, Align::Right});
    room.height += tagHeight + 4;
  }
  return room;
}

}  // namespace anabasis
