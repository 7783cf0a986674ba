#include <gmock/gmock.h>

#include "entities/LifeEvents.hpp"
#include "support/TokenBench.hpp"

namespace anabasis {

using TokenState = AIToken::State;

TEST(TokenGoals, ThePoolCapsHowManyMayAttackAtOnce) {
  TokenBench bench{2};

  EXPECT_TRUE(bench.acquire(bench.addHolder()));
  EXPECT_TRUE(bench.acquire(bench.addHolder()));
  EXPECT_FALSE(bench.acquire(bench.addHolder()));
}

TEST(TokenGoals, AHolderHasOneTokenAtMostAcrossAllPools) {
  TokenBench bench{{{.tag = TokenBench::tag, .count = 2}, {.tag = "AIToken.Other"}}};
  AITokenHolder& holder = bench.addHolder();
  ASSERT_TRUE(bench.acquire(holder));

  EXPECT_FALSE(bench.acquire(holder));
  EXPECT_FALSE(holder.acquire(bench.source(), "AIToken.Other"));
  EXPECT_TRUE(bench.addHolder().acquire(bench.source(), "AIToken.Other"));
}

TEST(TokenGoals, AReleasedTokenRestsForItsCooldownEvenIfItWasLocked) {
  TokenBench bench{1, 42};
  AITokenHolder& first = bench.addHolder();
  AITokenHolder& second = bench.addHolder();
  bench.acquire(first);
  first.lock();

  first.release();
  bench.run(41);
  EXPECT_EQ(bench.pool().count(TokenState::Cooling), 1);
  EXPECT_FALSE(bench.acquire(second));

  bench.run(1);
  EXPECT_TRUE(bench.acquire(second));
}

TEST(TokenGoals, AFreedTokenGoesToTheLongestWaiterWhoeverAsksFirst) {
  TokenBench bench{1};
  AITokenHolder& owner = bench.addHolder();
  AITokenHolder& latecomer = bench.addHolder();
  AITokenHolder& patient = bench.addHolder();
  bench.acquire(owner);
  bench.acquire(patient);
  bench.run();
  bench.acquire(latecomer);
  bench.acquire(patient);
  bench.run();

  owner.release();

  EXPECT_FALSE(bench.acquire(latecomer));
  EXPECT_TRUE(bench.acquire(patient));
}

TEST(TokenGoals, TheLastHolderDoesNotGetItAgainWhileAnotherWaits) {
  TokenBench bench{1, 5};
  AITokenHolder& hog = bench.addHolder();
  AITokenHolder& other = bench.addHolder();
  bench.acquire(hog);
  hog.release();

  // The hog is first in line, because it starts to wait before the other does.
  for (Ticks tick = 0; tick <= 5; ++tick) {
    EXPECT_FALSE(bench.acquire(hog));
    EXPECT_EQ(tick >= 2 && bench.acquire(other), tick == 5);
    bench.run();
  }
}

TEST(TokenGoals, TheLastHolderGetsItAgainWhenNobodyElseWaits) {
  TokenBench bench{1};
  AITokenHolder& only = bench.addHolder();
  bench.acquire(only);
  only.release();

  EXPECT_TRUE(bench.acquire(only));
}

TEST(TokenGoals, AWaitThatIsNotRenewedLapses) {
  TokenBench bench{1};
  AITokenHolder& owner = bench.addHolder();
  AITokenHolder& quitter = bench.addHolder();
  AITokenHolder& newcomer = bench.addHolder();
  bench.acquire(owner);
  bench.acquire(quitter);
  owner.release();

  bench.run();
  EXPECT_FALSE(bench.acquire(newcomer));
  bench.run();
  EXPECT_TRUE(bench.acquire(newcomer));
}

TEST(TokenGoals, AskingWhetherATokenIsToBeHadChangesNothing) {
  TokenBench bench{1};
  AITokenHolder& curious = bench.addHolder();

  EXPECT_TRUE(curious.canAcquire(bench.source(), TokenBench::tag));

  EXPECT_FALSE(curious.isWaiting());
  EXPECT_TRUE(bench.notices().empty());
  EXPECT_TRUE(bench.acquire(bench.addHolder()));
  EXPECT_FALSE(curious.canAcquire(bench.source(), TokenBench::tag));
}

TEST(TokenGoals, EveryChangeIsAnEvent) {
  TokenBench bench{1, 3};
  AITokenHolder& holder = bench.addHolder();

  bench.acquire(holder);
  holder.lock();
  holder.unlock();
  holder.release();
  bench.run(100);

  std::vector<TokenChange> changes;
  for (const TokenNotice& notice : bench.notices()) {
    changes.push_back(notice.change);
  }
  EXPECT_THAT(changes,
              testing::ElementsAre(TokenChange::Held, TokenChange::Locked, TokenChange::Unlocked,
                                   TokenChange::Released, TokenChange::Cooled));
}

TEST(TokenGoals, NoConditionIsEvaluatedUnlessSomebodyAsks) {
  struct Counting final : TokenCondition {
    bool holds(const TokenContext& /*context*/) const override { return ++evaluations > 0; }
    mutable int evaluations = 0;
  };
  const auto counting = std::make_shared<Counting>();
  TokenBench bench{
      {{.tag = TokenBench::tag, .acquireCondition = counting, .preemptCondition = counting}}};
  bench.acquire(bench.addHolder());
  bench.addHolder();
  ASSERT_EQ(counting->evaluations, 1);

  bench.run(600);

  EXPECT_EQ(counting->evaluations, 1);
}

TEST(TokenGoals, DeathAndDespawnReleaseTheTokenAndThePlaceInLine) {
  TokenBench bench{1};
  AITokenHolder& dying = bench.addHolder();
  AITokenHolder& deadWaiter = bench.addHolder();
  AITokenHolder& leaving = bench.addHolder();
  bench.acquire(dying);
  dying.lock();
  bench.acquire(deadWaiter);

  dying.entity().events().trigger(events::died);
  deadWaiter.entity().events().trigger(events::died);
  ASSERT_TRUE(bench.acquire(leaving));
  leaving.entity().remove();
  bench.run();

  EXPECT_EQ(bench.pool().count(TokenState::Free), 1);
}

TEST(TokenGoals, HoldersLetGoWhenTheSourceLeaves) {
  TokenBench bench{1};
  AITokenHolder& holder = bench.addHolder();
  AITokenHolder& waiter = bench.addHolder();
  bench.acquire(holder);
  bench.acquire(waiter);

  bench.source().entity().remove();
  bench.scene().flush();

  EXPECT_FALSE(holder.hasToken());
  EXPECT_FALSE(waiter.isWaiting());
}

TEST(TokenGoals, TheLeaseTakesBackATokenThatIsNeverReleased) {
  TokenBench bench{{{.tag = TokenBench::tag, .lease = 100}}};
  AITokenHolder& forgetful = bench.addHolder();
  bench.acquire(forgetful);
  forgetful.lock();

  bench.run(99);
  EXPECT_TRUE(forgetful.hasToken());
  bench.run(1);

  EXPECT_FALSE(forgetful.hasToken());
  EXPECT_EQ(bench.notices().back().change, TokenChange::Expired);
  EXPECT_TRUE(bench.acquire(bench.addHolder()));
}

TEST(TokenGoals, WithoutRationingEverybodyWhoPassesTheConditionsMayAttack) {
  TokenBench bench{{{.tag = TokenBench::tag, .acquireCondition = conditions::inFairZone()}}};
  bench.source().setRationing(false);

  EXPECT_TRUE(bench.acquire(bench.addHolder()));
  EXPECT_TRUE(bench.acquire(bench.addHolder()));
  EXPECT_FALSE(bench.acquire(bench.addHolder({}, {13.0F, 0.0F})));
}

}  // namespace anabasis
