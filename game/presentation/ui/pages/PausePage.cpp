#include <algorithm>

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

/// Three roundels, each empty until its gift is won.
void drawGifts(Canvas& canvas, const SpriteSheet& signs, const std::vector<ItemSpec>& gifts,
               sf::Vector2f at) {
  constexpr std::size_t roundels = 3;
  drawCaption(canvas, "Gifts", at, Align::Centre);
  for (std::size_t index = 0; index < roundels; ++index) {
    const sf::Vector2f centre = at + sf::Vector2f{(static_cast<float>(index) - 1) * 132.0F, 62.0F};
    const bool isWon = index < gifts.size();
    canvas.picture(signs.sprite(isWon ? "roundel" : "empty_roundel"), centre);
    if (isWon) {
      canvas.icon(gifts[index].name.text(), centre, 1.45F);
      Paragraph{canvas, gifts[index].title, {18.0F, ink::ivory, Align::Centre}, 126.0F, 2}.draw(
          centre + sf::Vector2f{0.0F, 46.0F});
    }
  }
}

void drawUpgrades(Canvas& canvas, const std::vector<ItemSpec>& upgrades, sf::Vector2f at) {
  constexpr std::size_t rows = 5;
  constexpr float columnWidth = 196.0F;
  drawCaption(canvas, "Arms", at, Align::Centre);
  if (upgrades.empty()) {
    canvas.text("Only what he fell with.", at + sf::Vector2f{0.0F, 32.0F},
                {19.0F, ink::ash, Align::Centre});
  }
  const std::size_t shown = std::min(upgrades.size(), 2 * rows);
  for (std::size_t index = 0; index < shown; ++index) {
    const std::size_t row = index / 2;
    const sf::Vector2f place = at + sf::Vector2f{index % 2 == 0 ? -columnWidth : 0.0F,
                                                 32.0F + 29.0F * static_cast<float>(row)};
    canvas.icon(upgrades[index].name.text(), place + sf::Vector2f{18.0F, 0.0F}, 0.7F);
    canvas.textWithin(columnWidth - 44.0F, upgrades[index].title, place + sf::Vector2f{40.0F, 0.0F},
                      {18.0F});
  }
}

/// What the map's marks mean, and how the quest stands, on one line.
void drawMapKey(Canvas& canvas, const SpriteSheet& signs, const HeroView& hero, bool scrolls,
                float y) {
  using enum LevelChart::Sign;
  const TextStyle style{17.0F, ink::ash};
  float x = pauseMapFrame.left + 24.0F;
  for (const auto& [sign, name] :
       {std::pair{Altar, "Altar"}, {Hermes, "Hermes"}, {Exit, "Way out"}}) {
    canvas.picture(signs.sprite(spriteOf(sign)), {x, y + 10.0F}, 0.85F);
    x += 56.0F + canvas.text(name, {x + 16.0F, y}, style);
  }
  if (scrolls) {
    Paragraph{canvas, "{menuLeft}{menuRight} Look back and on", style}.drawAbout({x - 10.0F, y});
  }
  if (hero.quest.stage != QuestLog::Stage::Unheard) {
    const sf::Vector2f end{rightOf(pauseMapFrame) - 12.0F, y};
    const float width =
        canvas.textWithin(700.0F, fmt::format("{}: {}", hero.quest.title, questProgress(hero)), end,
                          {19.0F, ink::ivory, Align::Right});
    canvas.icon(hero.quest.wants.text(), {end.x - width - 20.0F, y}, 0.7F);
  }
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

Menu mapPauseMenu(const std::vector<std::string>& labels) {
  return Menu::column(labels, {10.0F, 532.0F, 380.0F, 30.0F});
}

void drawMapPausePage(Canvas& canvas, const Menu& menu, const MapPanel& map,
                      const SpriteSheet& signs, const HeroView& hero,
                      const std::vector<ItemSpec>& worn) {
  // It covers the HUD's tongues too, since the level shows between them.
  constexpr float top = 46.0F;
  canvas.fill({0.0F, top, stageWidth, stageHeight - top}, ink::black);
  drawMeander(canvas, {0.0F, top + 12.0F}, stageWidth);
  map.draw(canvas);
  drawMapKey(canvas, signs, hero, map.scrolls(), 488.0F);
  drawMeander(canvas, {0.0F, 516.0F}, stageWidth);
  menu.draw(canvas);
  std::vector<ItemSpec> gifts;
  std::vector<ItemSpec> upgrades;
  for (const ItemSpec& item : worn) {
    (item.abilities != Abilities{} ? gifts : upgrades).push_back(item);
  }
  for (const float x : {400.0F, 840.0F}) {
    canvas.fill({x, 542.0F, 1.0F, 162.0F}, ink::clay);
  }
  drawGifts(canvas, signs, gifts, {620.0F, 548.0F});
  drawUpgrades(canvas, upgrades, {1060.0F, 548.0F});
}

Menu controlsMenu(const std::vector<std::string>& labels) {
  return Menu::column(labels, {440.0F, 596.0F, 400.0F, 40.0F});
}

void drawControlsPage(Canvas& canvas, const Menu& menu, const std::vector<ControlHelp>& controls) {
  drawPageTablet(canvas, {380.0F, 90.0F, 520.0F, 594.0F});
  drawControls(canvas, controls, {424.0F, 156.0F});
  menu.draw(canvas);
}

}  // namespace anabasis
