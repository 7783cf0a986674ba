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
  /// Why it gets no token.
  enum class Refusal : std::uint8_t {
    None,
    HoldsOne,
    NoSuchPool,
    /// It fails the pool's condition.
    Condition,
    /// None is free, or those ahead in the line take all that are; and it can rob nobody.
    NoneDue
  };

  struct Theft {
    Name thief;
    Name tag;
    Ticks at = longAgo;
  };

  explicit AITokenHolder(TokenHolderSettings settings = {}) : settings_(settings) {}

  /// Prepares to ask for this tag, so that asking allocates nothing. It is optional.
  void enrol(AITokenSource& source, const Name& tag);

  /// Takes the free token that is due to it, or else steals one if the rules allow. A refusal
  /// leaves it waiting in line, so ask again on every tick.
  bool acquire(AITokenSource& source, const Name& tag) { return ask(source, tag) == Refusal::None; }
  /// Whether acquire() would succeed. Has no effect.
  bool canAcquire(AITokenSource& source, const Name& tag) const {
    return foresee(source, tag) == Refusal::None;
  }
  /// acquire() and canAcquire(), with the reason.
  Refusal ask(AITokenSource& source, const Name& tag);
  Refusal foresee(AITokenSource& source, const Name& tag) const;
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
  /// What a condition saw when one last refused it. Conditions are stateless, so it tells why.
  const TokenContext& refusedIn() const { return refusedIn_; }
  /// The latest theft from it, until it has a token again.
  const Theft& theft() const { return theft_; }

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
  /// Whether there is such a pool, and this holder passes its condition.
  Refusal admission(const AITokenSource& source, const TokenPool* pool) const;
  Account& accountWith(AITokenSource& source, TokenPool& pool);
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
  std::uint64_t chanceSeed_ = 0;
  Ticks hurtAt_ = longAgo;
  /// No decision reads these two.
  mutable TokenContext refusedIn_;
  Theft theft_;
};

}  // namespace anabasis
