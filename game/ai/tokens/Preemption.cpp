// The part of AITokenHolder that steals.

#include <algorithm>

#include "ai/tokens/AITokenHolder.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

bool AITokenHolder::mayRob(const AIToken& token, const AITokenSource& source,
                           const TokenPool& pool) const {
  if (token.state() != AIToken::State::Held) {
    return false;
  }
  const AITokenHolder& victim = *token.holder();
  return victim.settings_.allowsPreemption && victim.settings_.priority < settings_.priority &&
         !pool.data().preemptCondition->holds(victim.contextFor(source));
}

int AITokenHolder::countVictims(const AITokenSource& source, const TokenPool& pool) const {
  if (!settings_.allowsPreemption || pool.count(AIToken::State::Free) > 0 ||
      !pool.data().preemptCondition->holds(contextFor(source))) {
    return 0;
  }
  return static_cast<int>(std::ranges::count_if(
      pool.tokens(), [&](const AIToken& token) { return mayRob(token, source, pool); }));
}

AIToken* AITokenHolder::steal(const AITokenSource& source, TokenPool& pool) {
  const int victims = countVictims(source, pool);
  if (victims == 0) {
    return nullptr;
  }
  const bool atRandom = settings_.victimChoice == TokenHolderSettings::VictimChoice::Random;
  int spared = atRandom ? scene().random().between(0, victims - 1) : 0;
  for (AIToken& token : pool.tokens_) {
    if (mayRob(token, source, pool) && spared-- == 0) {
      token.holder_->theft_ = {entity().label(), pool.data().tag, time().now()};
      token.holder_->giveUp(TokenChange::Stolen);
      return &token;
    }
  }
  return nullptr;
}

}  // namespace anabasis
