#include <gmock/gmock.h>

#include "components/hero/HeroSpear.hpp"
#include "components/items/Shopper.hpp"

namespace anabasis {

TEST(Shop, TheInteractKeyOpensItWithinTwoTilesAndClosesIt) {
  for (const Facing side : {Facing::Left, Facing::Right}) {
    Meeting meeting{{.kind = "hermes", .distance = 2, .side = side}};
    meeting.run(1);
    EXPECT_EQ(meeting.creature().appearance().prompt, "Trade");

    meeting.run(30, {Button::Interact});
    meeting.run(1);
    EXPECT_EQ(meeting.simulation().view().shop.value_or(ShopView{}).keeper, "Hermes");
    meeting.run(30, {Button::Interact});
    EXPECT_FALSE(meeting.simulation().view().shop);
    EXPECT_EQ(meeting.all<journal::ShopChanged>().size(), 2U);
  }
}

TEST(Shop, DoesNotOpenFromFartherAwayOrWithTheJavelinKey) {
  Meeting far{{"hermes", 2.05F}};
  far.run(1, {Button::Interact});
  EXPECT_FALSE(far.simulation().view().shop);

  Meeting near{{"hermes"}};
  near.tap({Button::Special});
  EXPECT_FALSE(near.simulation().view().shop);
}

TEST(Shop, WalkingOffClosesIt) {
  Shopper shopper{0};
  shopper.tap({Button::Interact});
  while (shopper.hero().position().x > 29.49F && shopper.now() < 60) {
    ASSERT_TRUE(shopper.simulation().view().shop);
    shopper.run(1, {Button::Left});
  }

  shopper.run(1);
  EXPECT_FALSE(shopper.simulation().view().shop);
}

TEST(Shop, TheWorldKeepsRunningAndDeathClosesIt) {
  Scenario scenario{
      Layout{.spawns = {spawn("hero", 30), spawn("hermes", 29), spawn("skeleton", 34)}}};
  scenario.wound("hero", 90);
  scenario.tap({Button::Interact});
  const Ticks died = scenario.runUntil(deathOf("hero"));

  ASSERT_EQ(scenario.all<journal::ShopChanged>().size(), 2U);
  EXPECT_EQ(scenario.all<journal::ShopChanged>()[1].tick, died);
}

TEST(Shop, ListsNineItemsWithTheirPricesAndWhatTheyDo) {
  Shopper shopper{0};
  shopper.tap({Button::Interact});
  std::vector<std::pair<Name, int>> prices;
  for (const ShopView::Row& row : shopper.counter().rows) {
    prices.emplace_back(row.name, row.price);
    EXPECT_THAT(row.text, testing::EndsWith("."));
  }

  const decltype(prices) expected{
      {"health_potion", 12}, {"regeneration_potion", 14}, {"antidote", 6},         {"aegis", 25},
      {"quiver", 35},        {"bronze_spear", 50},        {"olympian_spear", 110}, {"heart", 70},
      {"sandals", 90}};
  EXPECT_EQ(prices, expected);
}

TEST(Shop, UpAndDownChooseAndWrapRound) {
  Shopper shopper{0};
  shopper.tap({Button::Interact});

  shopper.tap({Button::Up});
  EXPECT_EQ(shopper.counter().selected, 8U);
  shopper.tap({Button::Down});
  shopper.run(30, {Button::Down});
  EXPECT_EQ(shopper.counter().selected, 1U);
}

TEST(Shop, TakesTheAttackKeyOnlyWhileItIsOpen) {
  Shopper shopper{30};
  shopper.tap({Button::Interact});
  shopper.run(5, {Button::Attack});
  EXPECT_FALSE(shopper.hero().get<HeroSpear>().isThrusting());
  EXPECT_EQ(shopper.hud().gold, 18);

  shopper.tap({Button::Interact});
  EXPECT_FALSE(shopper.hero().get<HeroSpear>().isThrusting());
  shopper.tap({Button::Attack});
  EXPECT_TRUE(shopper.hero().get<HeroSpear>().isThrusting());
  EXPECT_EQ(shopper.hud().gold, 18);
}

TEST(Shop, TakesTheUpKeySoThatALadderIsNotClimbed) {
  Scenario scenario{
      Layout{.map = {".H...", ".H...", ".H*..", "#####"}, .spawns = {spawn("hero", 1.5F)}}};
  scenario.tap({Button::Interact});
  scenario.run(10, {Button::Up});
  EXPECT_NEAR(scenario.hero().position().y, 1.0F, 0.001F);

  scenario.tap({Button::Interact});
  scenario.run(10, {Button::Up});
  EXPECT_NEAR(scenario.hero().position().y, 2.0F, 0.11F);
}

TEST(Shop, SaysHowMuchGoldIsLacking) {
  Shopper poor{11};
  EXPECT_EQ(poor.buy("health_potion"), "You need 1 more gold.");
  EXPECT_EQ(poor.hud().gold, 11);
  EXPECT_FALSE(poor.hud().item);

  Shopper exact{12};
  EXPECT_EQ(exact.buy("health_potion"), "Bought: Health Potion");
  EXPECT_EQ(exact.hud().gold, 0);
}

TEST(Shop, SaysWhenNoMoreCanBeCarriedAndSellsAgainOnceOneIsUsed) {
  Shopper shopper{100};
  for (int potion = 0; potion < 3; ++potion) {
    shopper.buy("health_potion");
  }
  EXPECT_EQ(shopper.buy("health_potion"), "You cannot carry more than 3.");
  EXPECT_EQ(shopper.hud().gold, 64);

  shopper.wound("hero", 10);
  shopper.tap({Button::Item});
  EXPECT_EQ(shopper.buy("health_potion"), "Bought: Health Potion");
}

TEST(Shop, SaysWhichItemMustComeFirst) {
  Shopper shopper{500};

  EXPECT_EQ(shopper.buy("olympian_spear"), "You need the Bronze Spearhead first.");
  EXPECT_EQ(shopper.hud().gold, 500);
}

TEST(Shop, SellsAnUpgradeOnceEvenOnALaterVisit) {
  Shopper shopper{500};
  shopper.buy("heart");

  Shopper later{shopper.simulation().progress()};
  EXPECT_EQ(later.buy("heart"), "Sold out. You bought the last one.");
  EXPECT_EQ(later.hud().gold, 430);
  EXPECT_EQ(later.hud().maxHealth, 110);
}

TEST(Shop, StillSellsItsHeartToAHeroWhoEarnedOne) {
  Shopper shopper{Progress{.belongings = {.gold = 70, .owned = {{"heart", 1}}}}};

  EXPECT_EQ(shopper.buy("heart"), "Bought: Extra Heart");
  EXPECT_EQ(shopper.hud().maxHealth, 120);
}

}  // namespace anabasis
