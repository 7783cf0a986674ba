#pragma once

#include <forward_list>

#include "ai/tokens/AITokenSource.hpp"
#include "ai/tokens/TokenEvents.hpp"

namespace anabasis {

struct TokenHolderSettings {
  enum class VictimChoice : std::uint8_t { First, Random };

  /// It can rob only holders with a strictly lower priority.
  int priority = 0;
  /// When false, it neither steals nor is stolen from.
  bool allowsPreemption = true;
  VictimChoice victimChoice = VictimChoice::First;
};

/// Asks a source for the right to attack. It holds one token at most, and lets go of it when its
/// entity dies or leaves.
class AITokenHolder final : public Component {
 public:
  explicit AITokenHolder(TokenHolderSettings settings = {}) : settings_(settings) {}

  /// Takes the free token that is due to it, or else steals one if the rules allow. A refusal
  /// leaves it waiting in line, so ask again on every tick.
  bool acquire(AITokenSource& source, const Name& tag);
  /// Whether acquire() would succeed. Has no effect.
  bool canAcquire(AITokenSource& source, const Name& tag) const;
  /// Joins the line, or keeps its place there, without taking anything.
  void wait(AITokenSource& source, const Name& tag);

  /// A locked token cannot be stolen. These three do nothing without a token.
  void lock();
  void unlock();
  void release() { giveUp(TokenChange::Released); }

  bool hasToken() const { return token_ != nullptr; }
  const AIToken* token() const { return token_; }
  bool isWaiting() const;
  const TokenHolderSettings& settings() const { return settings_; }

  void create() override;
  void dispose() override { withdraw(nullptr); }
  void describe(Appearance& appearance) const override;

 private:
  friend class AITokenSource;

  /// Its dealings with one pool.
  struct Account {
    AITokenSource* source;
    TokenPool* pool;
    WaitingLine::Place place;
  };

  TokenContext contextFor(const AITokenSource& source) const;
  /// The pool, if there is one and this holder passes its conditions.
  TokenPool* poolOpenToMe(AITokenSource& source, const Name& tag) const;
  Account& joinLine(AITokenSource& source, TokenPool& pool);

  bool mayRob(const AIToken& token, const AITokenSource& source, const TokenPool& pool) const;
  int countVictims(const AITokenSource& source, const TokenPool& pool) const;
  AIToken* steal(const AITokenSource& source, TokenPool& pool);

  void giveUp(TokenChange reason);
  void forget(const AITokenSource& source) { withdraw(&source); }
  /// Ends its dealings with one source, or with all when `source` is null.
  void withdraw(const AITokenSource* source);
  void announce(const Account& account, TokenChange change);

  TokenHolderSettings settings_;
  /// A list, because the lines point at the places in it.
  std::forward_list<Account> accounts_;
  Account* tokenAccount_ = nullptr;
  AIToken* token_ = nullptr;
  std::uint64_t luck_ = 0;
  Ticks hurtAt_ = longAgo;
};

}  // namespace anabasis
