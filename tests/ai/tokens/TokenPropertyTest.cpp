#include <algorithm>
#include <map>
#include <set>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "entities/LifeEvents.hpp"
#include "support/TokenBench.hpp"

namespace anabasis {
namespace {

/// Applies operations to six holders of two pools, and checks the rules after each.
class TokenWorkout {
 public:
  TokenWorkout() { reload(); }

  void apply(unsigned code) {
    const unsigned operation = code % 40;
    AITokenHolder*& holder = holders_.at(code / 40 % holders_.size());
    if (operation < 16) {
      acquire(*holder, tags.at(operation % 2));
    } else if (operation < 19) {
      holder->lock();
    } else if (operation < 21) {
      holder->unlock();
    } else if (operation < 26) {
      holder->release();
    } else if (operation < 30) {
      holder->entity().events().trigger(events::hurt);
    } else if (operation < 32) {
      holder->entity().events().trigger(events::died);
      RC_ASSERT(!holder->hasToken());
    } else if (operation == 32) {
      const TokenHolderSettings settings = holder->settings();
      holder->entity().remove();
      holder = &bench_.addHolder(settings);
    } else if (operation == 33) {
      reload();
    } else {
      bench_.run(static_cast<Ticks>(operation) - 33);
    }
    checkConservation();
  }

  void checkThatEveryTokenComesBack() {
    reload();
    bench_.run(cooldown);
    for (const TokenPool& pool : bench_.source().pools()) {
      RC_ASSERT(pool.count(AIToken::State::Free) == pool.data().count);
    }
  }

  int thefts() const { return thefts_; }

 private:
  static constexpr Ticks cooldown = 4;
  static constexpr std::array<Name, 2> tags{"AIToken.A", "AIToken.B"};

  static AITokenData poolOf(const Name& tag, int count) {
    return {.tag = tag,
            .count = count,
            .cooldown = cooldown,
            .preemptCondition = conditions::recentlyHurt(8)};
  }

  /// As when a level is filled again: every holder leaves, and new ones come.
  void reload() {
    using Choice = TokenHolderSettings::VictimChoice;
    int index = 0;
    for (AITokenHolder*& holder : holders_) {
      if (holder != nullptr) {
        holder->entity().remove();
      }
      holder = &bench_.addHolder(
          {index % 3, index != 4, index % 2 == 0 ? Choice::First : Choice::Random});
      ++index;
    }
  }

  void acquire(AITokenHolder& asker, const Name& tag) {
    std::map<const AITokenHolder*, AIToken::State> before;
    for (const AITokenHolder* holder : holders_) {
      if (holder->hasToken()) {
        before[holder] = holder->token()->state();
      }
    }
    const bool promised = asker.canAcquire(bench_.source(), tag);
    RC_ASSERT(asker.acquire(bench_.source(), tag) == promised);
    for (const auto& [victim, state] : before) {
      if (!victim->hasToken()) {
        ++thefts_;
        RC_ASSERT(promised && state == AIToken::State::Held);
        RC_ASSERT(victim->settings().priority < asker.settings().priority);
        RC_ASSERT(victim->settings().allowsPreemption && asker.settings().allowsPreemption);
      }
    }
  }

  void checkConservation() {
    std::set<const AITokenHolder*> owners;
    for (const TokenPool& pool : bench_.source().pools()) {
      for (const AIToken& token : pool.tokens()) {
        const bool taken =
            token.state() == AIToken::State::Held || token.state() == AIToken::State::Locked;
        RC_ASSERT(taken == (token.holder() != nullptr));
        if (taken) {
          RC_ASSERT(std::ranges::count(holders_, token.holder()) == 1);
          RC_ASSERT(token.holder()->token() == &token && owners.insert(token.holder()).second);
        }
      }
    }
    RC_ASSERT(std::ranges::count_if(holders_, &AITokenHolder::hasToken) == std::ssize(owners));
  }

  TokenBench bench_{{poolOf(tags[0], 2), poolOf(tags[1], 1)}};
  std::array<AITokenHolder*, 6> holders_{};
  int thefts_ = 0;
};

}  // namespace

TEST(TokenProperty, RandomOperationsConserveTokensAndNeverBreakTheRulesOfTheft) {
  int thefts = 0;
  const auto property = [&thefts] {
    const auto code = rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0U, 240U));
    TokenWorkout workout;
    for (const unsigned each :
         *rc::gen::scale(5.0, rc::gen::container<std::vector<unsigned>>(code))) {
      workout.apply(each);
    }
    workout.checkThatEveryTokenComesBack();
    thefts += workout.thefts();
  };
  rc::detail::TestParams seeded;
  seeded.seed = 20'260'101;
  seeded.maxSuccess = 300;

  const rc::detail::TestResult result =
      rc::detail::checkTestable(property, rc::detail::TestMetadata{}, seeded);

  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
  EXPECT_GT(thefts, 100);
}

}  // namespace anabasis
