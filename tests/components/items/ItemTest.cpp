#include <gmock/gmock.h>

#include "components/health/HealthComponent.hpp"
#include "components/hero/PoisonEffectComponent.hpp"
#include "components/items/Shopper.hpp"

namespace anabasis {

/// Each item is bought with the keys before it is tried.
class ShopItem : public testing::Test {
 protected:
  /// What three thrusts deal, on a later visit, with all that he has bought.
  std::vector<int> chainDamage() {
    Meeting fight{{.kind = "cerberus", .distance = 3, .settings = {.invulnerable = true}},
                  shopper.simulation().progress()};
    while (fight.now() < 46) {
      fight.tap({Button::Attack});
    }
    return amountsDealt(fight, "spear");
  }

  /// The greatest height of three presses of the jump key.
  float jumpHeight() {
    float height = 0.0F;
    for (Ticks tick = 0; tick < 69; ++tick) {
      shopper.run(1, tick % 23 == 22 ? InputFrame{} : InputFrame{Button::Jump});
      height = std::max(height, shopper.hero().position().y - 1.0F);
    }
    return height;
  }

  HitResult strike(Facing direction, bool blockable = true) {
    return shopper.hero().get<HealthComponent>().receive(
        {"foe", "test", 10, direction, 0.0F, blockable});
  }

  Shopper shopper{500};
};

TEST_F(ShopItem, AHealthPotionRestoresFourHeartsAtOnce) {
  shopper.buy("health_potion");
  shopper.wound("hero", 70);
  shopper.run(1, {Button::Item});

  EXPECT_EQ(shopper.hud().health, 70);
  EXPECT_FALSE(shopper.hud().item);
}

TEST_F(ShopItem, ARegenerationPotionRestoresSixHeartsOverTwelveSeconds) {
  shopper.buy("regeneration_potion");
  shopper.wound("hero", 70);
  shopper.run(60, {Button::Item});
  EXPECT_EQ(shopper.hud().health, 30);

  shopper.run(660);
  EXPECT_EQ(shopper.hud().health, 85);
  shopper.run(1);
  EXPECT_EQ(shopper.hud().health, 90);
  shopper.run(300);
  EXPECT_EQ(shopper.hud().health, 90);
}

TEST_F(ShopItem, AnAntidoteEndsPoisonAtOnce) {
  shopper.buy("antidote");
  shopper.hero().get<PoisonEffectComponent>().apply({5, 120, 5}, "wizard-1");
  shopper.run(130);
  shopper.run(600, {Button::Item});

  EXPECT_EQ(shopper.hud().health, 95);
  EXPECT_FALSE(shopper.hud().item);
}

TEST_F(ShopItem, TheAegisShieldsEverySideForThirtySeconds) {
  shopper.buy("aegis");
  shopper.run(1799, {Button::Item});
  EXPECT_EQ(strike(Facing::Left), HitResult::Blocked);
  EXPECT_EQ(strike(Facing::Right), HitResult::Blocked);

  shopper.run(1);
  EXPECT_EQ(strike(Facing::Right), HitResult::Landed);
}

TEST_F(ShopItem, TheAegisDoesNotStopWhatNoShieldCan) {
  shopper.buy("aegis");
  shopper.tap({Button::Item});

  EXPECT_EQ(strike(Facing::Left, false), HitResult::Landed);
}

TEST_F(ShopItem, TheQuiverHoldsTwoMoreJavelins) {
  shopper.buy("quiver");
  int thrown = 0;
  for (int press = 0; press < 7; ++press) {
    shopper.tap({Button::Special});
    thrown += shopper.has("javelin") ? 1 : 0;
    shopper.run(70);
  }

  EXPECT_EQ(thrown, 5);
}

TEST_F(ShopItem, TheSpearheadsEachAddFiveToEveryThrust) {
  EXPECT_EQ(chainDamage(), (std::vector{10, 10, 15}));
  shopper.buy("bronze_spear");
  EXPECT_EQ(chainDamage(), (std::vector{15, 15, 20}));
  shopper.buy("olympian_spear");
  EXPECT_EQ(chainDamage(), (std::vector{20, 20, 25}));
}

TEST_F(ShopItem, TheExtraHeartComesFull) {
  shopper.buy("heart");

  EXPECT_EQ(shopper.hud().maxHealth, 110);
  EXPECT_EQ(shopper.hud().health, 110);
}

TEST_F(ShopItem, TheSandalsGiveASecondJumpAndNoThird) {
  EXPECT_NEAR(jumpHeight(), 3.5F, 0.1F);
  shopper.run(60);
  shopper.buy("sandals");
  EXPECT_NEAR(jumpHeight(), 7.0F, 0.2F);
}

TEST_F(ShopItem, OneThatWouldDoNothingIsKeptAndTheRefusalSaysWhy) {
  shopper.tap({Button::Item});
  EXPECT_EQ(shopper.hud().notice, "You carry nothing to use.");

  for (const auto& [item, reason] : {std::pair{Name{"health_potion"}, "You are not hurt."},
                                     {"regeneration_potion", "You are not hurt."},
                                     {"antidote", "You are not poisoned."}}) {
    Shopper careful{500};
    careful.buy(item);
    careful.tap({Button::Item});
    EXPECT_EQ(careful.hud().notice, reason);
    EXPECT_EQ(careful.hud().item.value_or(CarriedItemView{}).count, 1);
  }
}

TEST_F(ShopItem, ADoublePressDoesNotWasteOneThatTakesTime) {
  for (const Name& item : {Name{"aegis"}, Name{"regeneration_potion"}}) {
    Shopper hasty{500};
    hasty.buy(item);
    hasty.buy(item);
    hasty.wound("hero", 70);
    hasty.tap({Button::Item});
    hasty.tap({Button::Item});
    EXPECT_EQ(hasty.hud().notice, "The last one is still at work.");
    EXPECT_EQ(hasty.hud().item.value_or(CarriedItemView{}).count, 1);
  }
}

TEST_F(ShopItem, TheCycleKeyGoesRoundWhatCanBeUsed) {
  for (const Name& item : {Name{"health_potion"}, {"quiver"}, {"antidote"}, {"aegis"}}) {
    shopper.buy(item);
  }
  std::vector<Name> chosen;
  for (int press = 0; press < 4; ++press) {
    chosen.push_back(shopper.hud().item.value_or(CarriedItemView{}).name);
    shopper.tap({Button::Cycle});
  }

  // The first thing that he bought stays chosen until he chooses another.
  EXPECT_EQ(chosen, (std::vector<Name>{"health_potion", "aegis", "antidote", "health_potion"}));
}

}  // namespace anabasis
