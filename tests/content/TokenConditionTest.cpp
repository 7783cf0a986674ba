#include <gmock/gmock.h>

#include "content/TokenReader.hpp"
#include "data/Json.hpp"
#include "support/Faulty.hpp"
#include "support/Scenario.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

TokenConditionPtr conditionFrom(const std::string& json,
                                const Vocabulary& words = Vocabulary::standard()) {
  return readCondition(parseJson(json, "token.json"), words);
}

/// The source stands at (0, 0) and faces right.
TokenContext holderAt(Vec2 foot, Ticks now = 0, std::uint64_t chanceSeed = 0) {
  return {Box::standingAt(foot, {1, 2}),
          Box::standingAt({}, {1, 2}),
          Facing::Right,
          now,
          longAgo,
          {chanceSeed}};
}

}  // namespace

TEST(TokenConditions, CanSayEightyPercentWithinSixTilesInANinetyDegreeCone) {
  const TokenConditionPtr condition = conditionFrom(
      R"({"and": [{"chance": {"probability": 0.8}}, {"distance": 6}, {"angle": 90}]})");
  const auto share = [&](Vec2 foot) {
    int passes = 0;
    for (std::uint64_t chanceSeed = 0; chanceSeed < 2000; ++chanceSeed) {
      passes += condition->holds(holderAt(foot, 0, chanceSeed)) ? 1 : 0;
    }
    return passes / 2000.0;
  };

  EXPECT_NEAR(share({6, 0}), 0.8, 0.03);
  EXPECT_NEAR(share({3, 3}), 0.8, 0.03);
  EXPECT_EQ(share({6.1F, 0}), 0.0);
  EXPECT_EQ(share({3, 3.1F}), 0.0);
  EXPECT_EQ(share({-2, 0}), 0.0);
}

TEST(TokenConditions, AChanceIsStableWithinItsWindowAndRolledAgainAfterIt) {
  const TokenConditionPtr coin = conditionFrom(R"({"chance": {"probability": 0.5, "window": 2}})");
  int heads = 0;
  for (Ticks start = 0; start < 200 * 120; start += 120) {
    const bool first = coin->holds(holderAt({}, start));
    for (Ticks tick = start; tick < start + 120; ++tick) {
      ASSERT_EQ(coin->holds(holderAt({}, tick)), first);
    }
    heads += first ? 1 : 0;
  }
  EXPECT_NEAR(heads, 100, 25);
}

TEST(TokenConditions, NestWithAndOrAndNot) {
  const TokenConditionPtr ring = conditionFrom(
      R"({"or": [{"distance": 1}, {"and": [{"not": {"distance": 4}}, {"distance": 6}]}]})");

  EXPECT_TRUE(ring->holds(holderAt({0.5F, 0})));
  EXPECT_FALSE(ring->holds(holderAt({3, 0})));
  EXPECT_TRUE(ring->holds(holderAt({-5, 0})));
  EXPECT_FALSE(ring->holds(holderAt({7, 0})));
}

TEST(TokenConditions, RecentlyHurtWearsOff) {
  const TokenConditionPtr hurt = conditionFrom(R"({"recentlyHurt": 2})");
  TokenContext context = holderAt({}, 220);
  EXPECT_FALSE(hurt->holds(context));

  context.holderHurtAt = 100;
  EXPECT_TRUE(hurt->holds(context));
  context.holderHurtAt = 99;
  EXPECT_FALSE(hurt->holds(context));
}

TEST(TokenConditions, EveryShippedPoolNeedsTheFairZoneOfTwelveBySixTiles) {
  const std::vector<AITokenData> pools = shippedContent().tokenPools({}, Difficulty::Normal);
  ASSERT_EQ(pools.size(), 5U);
  for (const AITokenData& pool : pools) {
    for (const float side : {-1.0F, 1.0F}) {
      // The flock must also be near, and before the hero.
      EXPECT_EQ(pool.acquireCondition->holds(holderAt({side * 12, side * 6})),
                pool.tag != Name{"AIToken.Attack.Flock"});
      EXPECT_FALSE(pool.acquireCondition->holds(holderAt({side * 12.1F, 0})));
      EXPECT_FALSE(pool.acquireCondition->holds(holderAt({0, side * 6.1F})));
    }
  }
}

TEST(TokenConditions, AProgramCanAddItsOwn) {
  struct Above final : TokenCondition {
    bool holds(const TokenContext& context) const override {
      return context.holder.min.y > context.source.min.y;
    }
  };
  Vocabulary words = Vocabulary::standard();
  words.conditions.push_back(
      {"above", [](const Value&, const auto&) { return std::make_shared<Above>(); }});

  const TokenConditionPtr notAbove = conditionFrom(R"({"not": "above"})", words);

  EXPECT_TRUE(notAbove->holds(holderAt({1, 0})));
  EXPECT_FALSE(notAbove->holds(holderAt({1, 2})));
}

TEST(TokenConditions, AMisspeltOneOffersTheNearestName) {
  EXPECT_EQ(faultOf([] { conditionFrom(R"({"and": [{"distanse": 3}]})"); }),
            R"(token.json:1:23: unknown condition "distanse"; did you mean "distance"?)");
}

TEST(TokenPools, FollowTheDifficulty) {
  const auto figuresOn = [](Difficulty difficulty) {
    std::vector<int> figures;
    for (const AITokenData& pool : shippedContent().tokenPools({}, difficulty)) {
      figures.insert(figures.end(), {pool.count, pool.cooldown});
    }
    figures.resize(6);
    return figures;
  };

  // Charge, melee and ranged, which come before the champions' own pools.
  EXPECT_THAT(figuresOn(Difficulty::Easy), testing::ElementsAre(1, 72, 1, 72, 1, 72));
  EXPECT_THAT(figuresOn(Difficulty::Normal), testing::ElementsAre(1, 42, 2, 42, 1, 42));
  EXPECT_THAT(figuresOn(Difficulty::Hard), testing::ElementsAre(2, 24, 3, 24, 2, 24));
}

TEST(TokenPools, ContentCanAddATagAndALevelCanChangeItsCount) {
  const TemporaryFolder overlay;
  overlay.write("tokens/duel.json", R"({"format": 1, "tag": "AIToken.Duel", "count": 1})");
  overlay.write(
      "creatures/duellist.json",
      R"({"format": 1, "inherits": "skeleton", "attacks": {"sword": {"token": "AIToken.Duel"}}})");
  const Content content{ContentFiles::shipped(overlay.path())};
  const auto takenAtOnce = [&](const std::string& more) {
    Scenario scenario{Layout{.spawns = {spawn("hero", 10), spawn("duellist", 8.5F),
                                        spawn("duellist", 11), spawn("duellist", 12)},
                             .more = more,
                             .content = &content}};
    scenario.run(1);
    return std::ranges::count(scenario.all<journal::TokenChanged>(), Name{"AIToken.Duel"},
                              &journal::TokenChanged::tag);
  };

  EXPECT_EQ(takenAtOnce(""), 1);
  EXPECT_EQ(takenAtOnce(R"("tokens": {"AIToken.Duel": 3})"), 3);
}

}  // namespace anabasis
