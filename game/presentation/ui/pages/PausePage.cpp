#include <fmt/format.h>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/pages/Pages.hpp"
#include "presentation/ui/widgets/Ornament.hpp"
#include "presentation/ui/widgets/Paragraph.hpp"

namespace anabasis {
namespace {

void drawControls(Canvas& canvas, const std::vector<ControlHelp>& controls, sf::Vector2f at) {
  drawCaption(canvas, "Controls", at);
  at.y += 4.0F;
  for (const auto& [action, groups] : controls) {
    at.y += 31.0F;
    canvas.text(action, at, {23.0F});
    float x = at.x + 236.0F;
    for (const std::vector<std::string>& group : groups) {
      if (&group != &groups.front()) {
        x += canvas.text("  or  ", {x, at.y}, {19.0F, ink::ash});
      }
      for (const std::string& legend : group) {
        x += drawKeyCap(canvas, legend, {x, at.y}, {22.0F});
      }
    }
  }
}

std::string questProgress(const HeroView& hero) {
  switch (hero.quest.stage) {
    case QuestLog::Stage::Unheard:
      break;
    case QuestLog::Stage::Active:
      return fmt::format(
          "{} of {} found{}", hero.questFound, hero.quest.count,
          hero.questFound >= hero.quest.count ? ". Return them for your reward." : "");
    case QuestLog::Stage::Done:
      return "Done.";
    case QuestLog::Stage::Failed:
      return "Ended: whoever asked is dead.";
  }
  return "Nobody has asked you for anything yet.";
}

void drawQuestLog(Canvas& canvas, const HeroView& hero, sf::Vector2f at, float width) {
  drawCaption(canvas, "Quest", at, Align::Centre);
  at.y += 32.0F;
  if (hero.quest.stage != QuestLog::Stage::Unheard) {
    const float titleWidth = canvas.textWithin(
        width - 50.0F, hero.quest.title, {at.x + 20.0F, at.y}, {24.0F, ink::ivory, Align::Centre});
    canvas.icon(hero.quest.wants.text(), {at.x - titleWidth / 2 - 4.0F, at.y}, 0.9F);
    at.y += 32.0F;
  }
  canvas.textWithin(width, questProgress(hero), at, {21.0F, ink::ash, Align::Centre});
}

}  // namespace

Menu pauseMenu(const std::vector<std::string>& labels) {
  return Menu::column(labels, {184.0F, 232.0F, 412.0F, 42.0F});
}

void drawPausePage(Canvas& canvas, const Menu& menu, const std::vector<ControlHelp>& controls,
                   const HeroView& hero) {
  const sf::FloatRect box{180.0F, 110.0F, 920.0F, 550.0F};
  const float middle = centreOf(menu.items().front().box).x;
  drawPageTablet(canvas, box);
  drawHeading(canvas, "Paused", {middle, 194.0F}, 42.0F, 360.0F);
  menu.draw(canvas);
  drawDivider(canvas, {middle, 472.0F}, 340.0F);
  drawQuestLog(canvas, hero, {middle, 516.0F}, 370.0F);
  canvas.fill({600.0F, 170.0F, 1.0F, 430.0F}, ink::clay);
  drawControls(canvas, controls, {640.0F, 188.0F});
}

}  // namespace anabasis
