#include "ai/tokens/AITokenHolder.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "entities/LifeEvents.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void AITokenHolder::create() {
  chanceSeed_ = Random{scene().seed()}.next() ^ entity().label().hash();
  entity().events().on(events::hurt, [this] { hurtAt_ = time().now(); });
  entity().events().on(events::died, [this] { withdraw(nullptr); });
}

TokenContext AITokenHolder::contextFor(const AITokenSource& source) const {
  const Entity& target = source.entity();
  return {entity().bounds(), target.bounds(), target.facing(),
          time().now(),      hurtAt_,         {chanceSeed_}};
}

AITokenHolder::Refusal AITokenHolder::admission(const AITokenSource& source,
                                                const TokenPool* pool) const {
  if (pool == nullptr) {
    return Refusal::NoSuchPool;
  }
  const TokenContext context = contextFor(source);
  if (!pool->data().acquireCondition->holds(context)) {
    refusedIn_ = context;
    return Refusal::Condition;
  }
  return Refusal::None;
}

void AITokenHolder::enrol(AITokenSource& source, const Name& tag) {
  if (TokenPool* pool = source.poolFor(tag)) {
    accountWith(source, *pool);
  }
}

AITokenHolder::Account& AITokenHolder::accountWith(AITokenSource& source, TokenPool& pool) {
  if (const auto known = std::ranges::find(accounts_, &pool, &Account::pool);
      known != accounts_.end()) {
    return *known;
  }
  pool.line_.enrol();
  return accounts_.emplace_front(Account{&source, &pool, {this}});
}

AITokenHolder::Account& AITokenHolder::joinLine(AITokenSource& source, TokenPool& pool) {
  Account& account = accountWith(source, pool);
  pool.line_.renew(account.place, time().now());
  return account;
}

void AITokenHolder::wait(AITokenSource& source, const Name& tag) {
  TokenPool* pool = source.poolFor(tag);
  const bool holdsOneOfThese = hasToken() && tokenAccount_->pool == pool;
  if (admission(source, pool) == Refusal::None && source.isRationing() && !holdsOneOfThese) {
    joinLine(source, *pool);
  }
}

AITokenHolder::Refusal AITokenHolder::foresee(AITokenSource& source, const Name& tag) const {
  TokenPool* pool = source.poolFor(tag);
  const Refusal refusal = hasToken() ? Refusal::HoldsOne : admission(source, pool);
  if (refusal != Refusal::None || !source.isRationing()) {
    return refusal;
  }
  const bool isDue =
      pool->freeTokenFor(*this, time().now()) != nullptr || countVictims(source, *pool) > 0;
  return isDue ? Refusal::None : Refusal::NoneDue;
}

AITokenHolder::Refusal AITokenHolder::ask(AITokenSource& source, const Name& tag) {
  TokenPool* pool = source.poolFor(tag);
  const Refusal refusal = hasToken() ? Refusal::HoldsOne : admission(source, pool);
  if (refusal != Refusal::None || !source.isRationing()) {
    return refusal;
  }
  Account& account = joinLine(source, *pool);
  AIToken* token = pool->freeTokenFor(*this, time().now());
  if (token == nullptr) {
    token = steal(source, *pool);
  }
  if (token == nullptr) {
    return Refusal::NoneDue;
  }
  pool->line_.leave(account.place);
  token->state_ = AIToken::State::Held;
  token->holder_ = this;
  source.setDeadline(*token, time().now() + pool->data().lease);
  token_ = token;
  tokenAccount_ = &account;
  theft_ = {};
  announce(account, TokenChange::Held);
  return Refusal::None;
}

void AITokenHolder::lock() {
  if (hasToken() && token_->state_ == AIToken::State::Held) {
    token_->state_ = AIToken::State::Locked;
    announce(*tokenAccount_, TokenChange::Locked);
  }
}

void AITokenHolder::unlock() {
  if (hasToken() && token_->state_ == AIToken::State::Locked) {
    token_->state_ = AIToken::State::Held;
    announce(*tokenAccount_, TokenChange::Unlocked);
  }
}

void AITokenHolder::giveUp(TokenChange reason) {
  if (!hasToken()) {
    return;
  }
  AIToken& token = *std::exchange(token_, nullptr);
  Account& account = *std::exchange(tokenAccount_, nullptr);
  token.holder_ = nullptr;
  if (reason == TokenChange::Stolen) {
    token.state_ = AIToken::State::Free;
    account.pool->line_.restore(account.place, time().now());
  } else {
    const Ticks cooldown = account.pool->data().cooldown;
    token.lastHolder_ = entity().id();
    token.state_ = cooldown > 0 ? AIToken::State::Cooling : AIToken::State::Free;
    account.source->setDeadline(token, time().now() + cooldown);
  }
  announce(account, reason);
}

void AITokenHolder::withdraw(const AITokenSource* source) {
  const auto ends = [source](const Account& account) {
    return source == nullptr || account.source == source;
  };
  if (hasToken() && ends(*tokenAccount_)) {
    release();
  }
  for (Account& account : accounts_) {
    if (ends(account)) {
      account.pool->line_.leave(account.place);
      account.pool->line_.discharge();
    }
  }
  accounts_.remove_if(ends);
}

void AITokenHolder::announce(const Account& account, TokenChange change) {
  static constexpr std::array<Name, 6> names{"held",     "locked", "unlocked",
                                             "released", "stolen", "expired"};
  const TokenNotice notice{account.pool->data().tag, change, entity().id()};
  scene().record(journal::TokenChanged{entity().label(), notice.tag,
                                       names.at(static_cast<std::size_t>(change))});
  account.source->entity().events().trigger(events::tokenChanged, notice);
  entity().events().trigger(events::tokenChanged, notice);
}

bool AITokenHolder::isWaiting() const {
  return !hasToken() && std::ranges::any_of(accounts_, [this](const Account& account) {
    return account.place.isLive(time().now());
  });
}

void AITokenHolder::describe(Appearance& appearance) const {
  appearance.holdsToken = hasToken();
  appearance.waitsForToken = isWaiting();
}

}  // namespace anabasis
