#include "presentation/ui/hud/Banners.hpp"

#include <algorithm>
#include <array>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/hud/BossBanners.hpp"
#include "presentation/ui/text/Wording.hpp"
#include "presentation/ui/widgets/Ornament.hpp"
#include "presentation/ui/widgets/Paragraph.hpp"

namespace anabasis {

sf::FloatRect drawBossBar(Canvas& canvas, const BossView& boss, float lingeringHealth) {
  drawBossBarIn(canvas, bossBarAtFoot, boss, lingeringHealth);
  return bossBarAtFoot;
}

sf::FloatRect drawNotice(Canvas& canvas, std::string_view notice, float bottom) {
  const Paragraph words{canvas, notice, {24.0F, ink::ivory, Align::Centre}, 640.0F, 3};
  const sf::Vector2f size = words.size() + sf::Vector2f{48.0F, 22.0F};
  const sf::FloatRect box = boxAbout({stageWidth / 2, bottom - size.y / 2}, size);
  drawTablet(canvas, box);
  words.drawAbout(centreOf(box));
  return box;
}

sf::FloatRect drawLevelCard(Canvas& canvas, std::string_view levelName, float opacity,
                            float lower) {
  constexpr float size = 42.0F;
  const float width = std::min(
      canvas.widthOf(inCapitals(levelName), {size, ink::ivory, Align::Centre, size * 0.2F}),
      760.0F);
  const sf::FloatRect box = boxAbout({stageWidth / 2, 150.0F + lower}, {width + 100.0F, 112.0F});
  canvas.fillRounded(box, 5.0F, ink::faded(ink::black, opacity));
  for (const float y : {box.top + 16.0F, bottomOf(box) - 16.0F}) {
    drawMeander(canvas, {box.left + 10.0F, y}, box.width - 20.0F, 0.9F, opacity);
  }
  drawHeading(canvas, levelName, centreOf(box), size, box.width - 40.0F,
              ink::faded(ink::ivory, opacity));
  return box;
}

std::string_view deathLine(int deaths) {
  constexpr std::array lines{"The dead cannot die. They can only begin again.",
                             "Charon shakes his head: you have paid him once already.",
                             "The way down is easy. Yours is the way up.",
                             "Even Sisyphus gets up again."};
  return lines[static_cast<std::size_t>(std::max(deaths - 1, 0)) % lines.size()];
}

void drawDeathVeil(Canvas& canvas, float darkness, bool dead, int deaths) {
  canvas.fill({0.0F, 0.0F, stageWidth, stageHeight}, ink::faded(ink::black, darkness));
  if (!dead) {
    return;
  }
  const float opacity = darkness * 2.5F - 1.0F;
  const sf::Vector2f centre{stageWidth / 2, 240.0F};
  drawHeading(canvas, "Fallen", centre, 64.0F, stageWidth, ink::faded(ink::scarlet, opacity));
  drawDivider(canvas, centre + sf::Vector2f{0.0F, 54.0F}, 420.0F, opacity);
  canvas.text(deathLine(deaths), centre + sf::Vector2f{0.0F, 100.0F},
              {28.0F, ink::faded(ink::ivory, opacity), Align::Centre});
}

}  // namespace anabasis
