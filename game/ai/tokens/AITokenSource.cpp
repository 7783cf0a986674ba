#include "ai/tokens/AITokenSource.hpp"

#include <algorithm>

#include "ai/tokens/AITokenHolder.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

AITokenSource::AITokenSource(const std::vector<AITokenData>& pools)
    : Component{Phase::Tokens}, pools_(pools.begin(), pools.end()) {}

const TokenPool* AITokenSource::findPool(const Name& tag) const {
  const auto pool =
      std::ranges::find(pools_, tag, [](const TokenPool& each) { return each.data().tag; });
  return pool != pools_.end() ? &*pool : nullptr;
}

TokenPool* AITokenSource::poolFor(const Name& tag) {
  return const_cast<TokenPool*>(findPool(tag));
}

void AITokenSource::setDeadline(AIToken& token, Ticks deadline) {
  token.deadline_ = deadline;
  nextDeadline_ = std::min(nextDeadline_, deadline);
}

void AITokenSource::update(Phase /*phase*/) {
  // This is the tick's last phase, so a token freed here is there to be had on the next.
  const Ticks nextTick = time().now() + 1;
  if (nextTick < nextDeadline_) {
    return;
  }
  nextDeadline_ = noDeadline;
  for (TokenPool& pool : pools_) {
    for (AIToken& token : pool.tokens_) {
      if (token.state_ == AIToken::State::Free) {
        continue;
      }
      if (nextTick < token.deadline_) {
        setDeadline(token, token.deadline_);
      } else if (token.holder_ != nullptr) {
        token.holder_->giveUp(TokenChange::Expired);
      } else {
        token.state_ = AIToken::State::Free;
        entity().events().trigger(events::tokenChanged, {pool.data().tag, TokenChange::Cooled, {}});
      }
    }
  }
}

void AITokenSource::dispose() {
  for (const Entity* other : scene().entities()) {
    if (auto* holder = other->find<AITokenHolder>()) {
      holder->forget(*this);
    }
  }
}

void AITokenSource::addTo(StateHash& hash) const {
  hash.add(rationing_);
  for (const TokenPool& pool : pools_) {
    for (const AIToken& token : pool.tokens()) {
      hash.add(token.state_, token.deadline_);
    }
  }
}

}  // namespace anabasis
