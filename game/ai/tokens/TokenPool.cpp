#include "ai/tokens/TokenPool.hpp"

#include <algorithm>
#include <bitset>

#include "ai/tokens/AITokenHolder.hpp"
#include "entities/Entity.hpp"

namespace anabasis {
namespace {

/// A holder that is busy with another token keeps its place, but is passed over.
bool canBeServed(const WaitingLine::Place& place, Ticks now) {
  return place.isLive(now) && !place.holder->hasToken();
}

}  // namespace

TokenPool::TokenPool(AITokenData data)
    : data_(std::move(data)),
      tokens_(static_cast<std::size_t>(std::clamp(data_.count, 0, maxTokens))) {}

int TokenPool::count(AIToken::State state) const {
  return static_cast<int>(std::ranges::count(tokens_, state, &AIToken::state));
}

std::vector<const AITokenHolder*> TokenPool::waiters(Ticks now) const {
  std::vector<const AITokenHolder*> result;
  for (const WaitingLine::Place* place : line_.places()) {
    if (canBeServed(*place, now)) {
      result.push_back(place->holder);
    }
  }
  return result;
}

AIToken* TokenPool::freeTokenFor(const AITokenHolder& asker, Ticks now) {
  std::bitset<maxTokens> unclaimed;
  for (std::size_t index = 0; index < tokens_.size(); ++index) {
    unclaimed[index] = tokens_[index].state_ == AIToken::State::Free;
  }
  const auto claim = [&](const AITokenHolder& holder) -> AIToken* {
    const auto isRival = [&](const WaitingLine::Place* place) {
      return place->holder != &holder && canBeServed(*place, now);
    };
    for (std::size_t index = 0; index < tokens_.size(); ++index) {
      const bool heldItLast = tokens_[index].lastHolder_ == holder.entity().id();
      if (unclaimed[index] && !(heldItLast && std::ranges::any_of(line_.places(), isRival))) {
        unclaimed[index] = false;
        return &tokens_[index];
      }
    }
    return nullptr;
  };
  for (const WaitingLine::Place* place : line_.places()) {
    if (unclaimed.none() || (place->holder == &asker && place->isLive(now))) {
      break;
    }
    if (canBeServed(*place, now)) {
      claim(*place->holder);
    }
  }
  return claim(asker);
}

}  // namespace anabasis
