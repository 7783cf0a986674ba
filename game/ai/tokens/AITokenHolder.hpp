#pragma once

#include <forward_list>

#include "ai/tokens/AITokenSource.hpp"
#include "ai/tokens/TokenEvents.hpp"

namespace anabasis {

struct TokenHolderSettings {
  enum class VictimChoice : std::uint8_t { First, Random };

  /// A holder can rob only holders with a strictly lower priority.
  int priority = 0;
  /// When false, the holder neither steals nor is stolen from.
  bool allowsPreemption = true;
  VictimChoice victimChoice = VictimChoice::First;
};

/// Asks a source for the right to attack. It holds one token at most, and lets go of it when its
/// entity dies or leaves.
class AITokenHolder final : public Component {
 public:
  /// Why a request for a token is refused.
  enum class Refusal : std::uint8_t {
    None,
    HoldsOne,
    NoSuchPool,
    /// The holder fails the pool's acquire condition.
    Condition,
    /// No token is free, or those ahead in the line get all that are; and none can be stolen.
    NoneDue
  };

  struct Theft {
    Name thief;
    Name tag;
    Ticks at = longAgo;
  };

  explicit AITokenHolder(TokenHolderSettings settings = {}) : settings_(settings) {}

  /// Prepares to ask for this tag, so that asking allocates nothing. Calling it is optional.
  void enrol(AITokenSource& source, const Name& tag);

  /// Takes the free token that is due to this holder, or else steals one if the rules allow. A
  /// refusal leaves the holder waiting in line, so ask again on every tick.
  bool acquire(AITokenSource& source, const Name& tag) { return ask(source, tag) == Refusal::None; }
  /// Whether acquire() would succeed. Has no effect.
  bool canAcquire(AITokenSource& source, const Name& tag) const {
    return foresee(source, tag) == Refusal::None;
  }
  /// Like acquire(), but returns the reason for a refusal. foresee() does the same for
  /// canAcquire().
  Refusal ask(AITokenSource& source, const Name& tag);
  Refusal foresee(AITokenSource& source, const Name& tag) const;
  /// Joins the line, or keeps its place there, without taking anything.
  void wait(AITokenSource& source, const Name& tag);

  /// Protects the held token from theft. lock(), unlock() and release() do nothing without a token.
  void lock();
  void unlock();
  void release() { giveUp(TokenChange::Released); }

  bool hasToken() const { return token_ != nullptr; }
  const AIToken* token() const { return token_; }
  bool isWaiting() const;
  const TokenHolderSettings& settings() const { return settings_; }
  /// The context in which a condition last refused this holder. Conditions are stateless, so it is
  /// enough to explain the refusal.
  const TokenContext& refusedIn() const { return refusedIn_; }
  /// The latest theft from this holder. It is kept until the holder has a token again.
  const Theft& theft() const { return theft_; }

  void create() override;
  void dispose() override { withdraw(nullptr); }
  void describe(Appearance& appearance) const override;

 private:
  friend class AITokenSource;

  /// The holder's link to one pool, with its place in that pool's line.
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
  /// Gives up its token and its places in line at one source, or at all when `source` is null.
  void withdraw(const AITokenSource* source);
  void announce(const Account& account, TokenChange change);

  TokenHolderSettings settings_;
  /// A linked list, because the waiting lines point at the places in it.
  std::forward_list<Account> accounts_;
  Account* tokenAccount_ = nullptr;
  AIToken* token_ = nullptr;
  std::uint64_t chanceSeed_ = 0;
  Ticks hurtAt_ = longAgo;
  /// `refusedIn_` and `theft_` are only for inspection: no decision reads them.
  mutable TokenContext refusedIn_;
  Theft theft_;
};

}  // namespace anabasis
