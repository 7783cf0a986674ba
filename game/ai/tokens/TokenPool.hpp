#pragma once

#include <vector>

#include "ai/tokens/AITokenData.hpp"
#include "ai/tokens/WaitingLine.hpp"
#include "core/EntityId.hpp"

namespace anabasis {

class AITokenHolder;

/// The right to make one attack. Anybody may look at a token; only a holder can change it.
class AIToken {
 public:
  enum class State : std::uint8_t { Free, Held, Locked, Cooling };

  State state() const { return state_; }
  /// The token's holder. Null unless the state is Held or Locked.
  const AITokenHolder* holder() const { return holder_; }
  /// When the token finishes cooling, or when its lease runs out.
  Ticks deadline() const { return deadline_; }

 private:
  friend class AITokenHolder;
  friend class AITokenSource;
  friend class TokenPool;

  State state_ = State::Free;
  AITokenHolder* holder_ = nullptr;
  EntityId lastHolder_;
  Ticks deadline_ = 0;
};

/// The tokens of one tag, and the line of those who want one.
class TokenPool {
 public:
  static constexpr int maxTokens = 64;

  explicit TokenPool(AITokenData data);

  const AITokenData& data() const { return data_; }
  const std::vector<AIToken>& tokens() const { return tokens_; }
  int count(AIToken::State state) const;
  /// The waiting holders that could take a token now, longest waiter first.
  std::vector<const AITokenHolder*> waiters(Ticks now) const;
  const WaitingLine& line() const { return line_; }

 private:
  friend class AITokenHolder;
  friend class AITokenSource;

  /// The free token that is due to `asker`, once everybody ahead of it has been served.
  AIToken* freeTokenFor(const AITokenHolder& asker, Ticks now);

  AITokenData data_;
  std::vector<AIToken> tokens_;
  WaitingLine line_;
};

}  // namespace anabasis
