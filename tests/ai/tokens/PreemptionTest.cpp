#include <array>

#include <gtest/gtest.h>

#include "entities/LifeEvents.hpp"
#include "support/TokenBench.hpp"

namespace anabasis {

TEST(Preemption, AHurtHolderStealsFromALesserOneWhoIsTold) {
  TokenBench bench{1, 60};
  AITokenHolder& victim = bench.addHolder({.priority = 1});
  AITokenHolder& thief = bench.addHurtHolder({.priority = 2});
  bench.acquire(victim);
  bool told = false;
  victim.entity().events().on(events::tokenChanged, [&](const TokenNotice& notice) {
    told = notice.change == TokenChange::Stolen;
  });

  EXPECT_TRUE(thief.canAcquire(bench.source(), TokenBench::tag));
  EXPECT_TRUE(bench.acquire(thief));

  EXPECT_TRUE(told);
  EXPECT_FALSE(victim.hasToken());
  ASSERT_EQ(bench.notices().size(), 3U);
  EXPECT_EQ(bench.notices()[1].holder, victim.entity().id());
  EXPECT_EQ(bench.notices()[2].holder, thief.entity().id());
}

TEST(Preemption, AHolderThatOptsOutNeitherStealsNorIsRobbed) {
  for (const bool thiefOptsOut : {true, false}) {
    TokenBench bench{1};
    bench.acquire(bench.addHolder({.priority = 1, .allowsPreemption = thiefOptsOut}));

    EXPECT_FALSE(
        bench.acquire(bench.addHurtHolder({.priority = 2, .allowsPreemption = !thiefOptsOut})));
  }
}

TEST(Preemption, TheThiefMustPassThePreemptionCondition) {
  TokenBench bench{1};
  bench.acquire(bench.addHolder({.priority = 1}));

  EXPECT_FALSE(bench.acquire(bench.addHolder({.priority = 2})));
}

TEST(Preemption, TheThiefMustPassTheAcquireConditionToo) {
  TokenBench bench{{{.tag = TokenBench::tag,
                     .acquireCondition = conditions::withinDistance(3),
                     .preemptCondition = conditions::recentlyHurt(60)}}};
  bench.acquire(bench.addHolder({.priority = 1}));
  AITokenHolder& thief = bench.addHurtHolder({.priority = 2});

  thief.entity().placeAt({4.0F, 0.0F});
  EXPECT_FALSE(bench.acquire(thief));
  thief.entity().placeAt({3.0F, 0.0F});
  EXPECT_TRUE(bench.acquire(thief));
}

TEST(Preemption, ALockedTokenIsSafeUntilItIsUnlocked) {
  TokenBench bench{1};
  AITokenHolder& victim = bench.addHolder({.priority = 1});
  AITokenHolder& thief = bench.addHurtHolder({.priority = 2});
  bench.acquire(victim);

  victim.lock();
  EXPECT_FALSE(bench.acquire(thief));
  victim.unlock();
  EXPECT_TRUE(bench.acquire(thief));
}

TEST(Preemption, ACoolingTokenCannotBeStolen) {
  TokenBench bench{1, 60};
  AITokenHolder& earlier = bench.addHolder({.priority = 1});
  bench.acquire(earlier);
  earlier.release();

  EXPECT_FALSE(bench.acquire(bench.addHurtHolder({.priority = 2})));
}

TEST(Preemption, NobodyRobsAnEqualOrHigherPriority) {
  for (const int victimPriority : {2, 3}) {
    TokenBench bench{1};
    bench.acquire(bench.addHolder({.priority = victimPriority}));

    EXPECT_FALSE(bench.acquire(bench.addHurtHolder({.priority = 2})));
  }
}

TEST(Preemption, AHolderThatPassesTheConditionItselfIsSpared) {
  TokenBench bench{1};
  bench.acquire(bench.addHurtHolder({.priority = 1}));

  EXPECT_FALSE(bench.acquire(bench.addHurtHolder({.priority = 2})));
}

TEST(Preemption, NobodyStealsWhileATokenIsFree) {
  TokenBench bench{2};
  AITokenHolder& lesser = bench.addHolder({.priority = 1});
  bench.acquire(lesser);

  EXPECT_TRUE(bench.acquire(bench.addHurtHolder({.priority = 2})));
  EXPECT_TRUE(lesser.hasToken());
}

TEST(Preemption, TheVictimIsTheFirstMatchOrARandomOneAsConfigured) {
  using Choice = TokenHolderSettings::VictimChoice;
  const auto timesRobbed = [](Choice choice) {
    std::array<int, 4> robbed{};
    for (std::uint64_t seed = 0; seed < 90; ++seed) {
      TokenBench bench{4, 0, seed};
      std::array<AITokenHolder*, 4> holders{};
      for (std::size_t index = 0; index < holders.size(); ++index) {
        holders[index] = &bench.addHolder({.priority = index == 0 ? 9 : 1});
        bench.acquire(*holders[index]);
      }
      bench.acquire(bench.addHurtHolder({.priority = 2, .victimChoice = choice}));
      for (std::size_t index = 0; index < holders.size(); ++index) {
        robbed[index] += holders[index]->hasToken() ? 0 : 1;
      }
    }
    return robbed;
  };

  EXPECT_EQ(timesRobbed(Choice::First), (std::array{0, 90, 0, 0}));
  const std::array<int, 4> atRandom = timesRobbed(Choice::Random);
  EXPECT_EQ(atRandom[0], 0);
  EXPECT_GT(std::min({atRandom[1], atRandom[2], atRandom[3]}), 15);
}

TEST(Preemption, TheVictimKeepsItsPlaceInLine) {
  TokenBench bench{1};
  AITokenHolder& victim = bench.addHolder({.priority = 1});
  AITokenHolder& waiter = bench.addHolder({.priority = 1});
  AITokenHolder& thief = bench.addHurtHolder({.priority = 2});
  bench.acquire(victim);
  bench.acquire(waiter);
  bench.run();
  bench.acquire(waiter);
  ASSERT_TRUE(bench.acquire(thief));
  bench.run();

  thief.release();

  EXPECT_FALSE(bench.acquire(waiter));
  EXPECT_TRUE(bench.acquire(victim));
}

}  // namespace anabasis
