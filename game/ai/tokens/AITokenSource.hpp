#pragma once

#include <limits>
#include <vector>

#include "ai/tokens/TokenPool.hpp"
#include "entities/Component.hpp"

namespace anabasis {

/// Owns the tokens for attacking its entity. Their number is the most pressure that the entity can
/// be under at once.
class AITokenSource final : public Component {
 public:
  explicit AITokenSource(const std::vector<AITokenData>& pools);

  const std::vector<TokenPool>& pools() const { return pools_; }
  /// The pool with this tag, or null.
  const TokenPool* findPool(const Name& tag) const;

  /// With rationing off, whoever passes a tag's conditions may attack without a token.
  void setRationing(bool rationing) { rationing_ = rationing; }
  bool isRationing() const { return rationing_; }

  void update(Phase phase) override;
  void dispose() override;
  void addTo(StateHash& hash) const override;

 private:
  friend class AITokenHolder;
  static constexpr Ticks noDeadline = std::numeric_limits<Ticks>::max();

  TokenPool* poolFor(const Name& tag);
  void setDeadline(AIToken& token, Ticks deadline);

  std::vector<TokenPool> pools_;
  /// The earliest token deadline. Until then update() has nothing to do, so idle tokens are never
  /// polled.
  Ticks nextDeadline_ = noDeadline;
  bool rationing_ = true;
};

}  // namespace anabasis
