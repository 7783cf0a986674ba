#include <gmock/gmock.h>

#include "presentation/ui/hud/BossBanners.hpp"
#include "presentation/ui/hud/Hud.hpp"
#include "presentation/ui/hud/LevelOverlay.hpp"
#include "world/simulation/Simulation.hpp"

namespace anabasis {
namespace {

using testing::ElementsAre;

TEST(Hearts, HoldTenHealthEachAndShowHalves) {
  EXPECT_THAT(heartsOf(15, 30), ElementsAre(Heart::Full, Heart::Half, Heart::Empty));
  EXPECT_EQ(heartsOf(120, 120), std::vector<Heart>(12, Heart::Full));
}

TEST(Hearts, AreAllEmptyOnlyInDeath) {
  EXPECT_THAT(heartsOf(1, 20), ElementsAre(Heart::Half, Heart::Empty));
  EXPECT_THAT(heartsOf(0, 20), ElementsAre(Heart::Empty, Heart::Empty));
}

TEST(LevelOverlay, IsDarkBeforeTheHeroReturnsAndClearSoonAfter) {
  LevelOverlay overlay{"Anywhere"};
  View view;
  for (Ticks tick = 0; tick < Simulation::respawnDelay; ++tick) {
    overlay.observe(view);
  }
  EXPECT_EQ(overlay.darkness(), 1.0F);
  view.hero.health = 100;
  for (Ticks tick = 0; tick < ticksPerSecond / 2; ++tick) {
    overlay.observe(view);
  }
  EXPECT_EQ(overlay.darkness(), 0.0F);
}

TEST(GiftCard, OutlastsTheNewsOfTheGiftAndThenGoes) {
  LevelOverlay overlay{"Anywhere"};
  View view;
  const auto titleAfter = [&](float seconds) {
    for (Ticks tick = 0; tick < toTicks(seconds); ++tick) {
      overlay.observe(view);
    }
    return overlay.giftCard().value_or(GiftCard{}).title;
  };
  EXPECT_EQ(titleAfter(1), "");
  view.hero.newGift = "horn";
  view.hero.newGiftTitle = "A Horn";
  EXPECT_EQ(titleAfter(1), "A Horn");
  view.hero = {};
  EXPECT_EQ(titleAfter(5), "A Horn");
  EXPECT_EQ(titleAfter(3), "");
}

TEST(NameCard, ShowsForAnEntranceAndGoesSoonAfter) {
  LevelOverlay overlay{"Anywhere"};
  View view;
  for (const BossStage stage : {BossStage::Entrance, BossStage::Fighting, BossStage::Interlude}) {
    view.boss = {.stage = stage};
    for (Ticks tick = 0; tick < ticksPerSecond / 3; ++tick) {
      overlay.observe(view);
    }
    EXPECT_EQ(overlay.nameCardOpacity(), stage == BossStage::Entrance ? 1.0F : 0.0F);
  }
}

TEST(NameCard, MovesOffAFlyingBossAndThenStaysWhereItIs) {
  const sf::Vector2f size{600, 180};
  const sf::FloatRect usual = placeNameCard(size, std::nullopt, {});
  EXPECT_FLOAT_EQ(centreOf(usual).x, 640);
  const std::vector<sf::FloatRect> boss{{800, 120, 120, 160}};
  const sf::FloatRect moved = placeNameCard(size, usual, boss);
  EXPECT_FALSE(moved.intersects(boss.front()));
  EXPECT_EQ(placeNameCard(size, moved, {}), moved);
}

TEST(UiSheet, HasAnIconForEveryItemAndEffect) {
  ArtLibrary art{ContentFiles::shipped()};
  std::vector<std::string> names = art.files().namesIn("items");
  ASSERT_FALSE(names.empty());
  names.insert(names.end(), {"poison", "regeneration", "petrified"});
  const Canvas canvas{art, {}};
  for (const std::string& name : names) {
    EXPECT_TRUE(canvas.hasIcon(name)) << name;
  }
  EXPECT_FALSE(canvas.hasIcon("no such item"));
}

}  // namespace
}  // namespace anabasis
