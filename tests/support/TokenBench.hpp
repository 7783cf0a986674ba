#pragma once

#include <string>
#include <vector>

#include "ai/tokens/AITokenHolder.hpp"
#include "entities/Scene.hpp"
#include "support/Printing.hpp"

namespace anabasis {

/// A token source at (0, 0), facing right, and as many bare holders as a test wants.
class TokenBench {
 public:
  static constexpr Name tag = "AIToken.Test";

  explicit TokenBench(const std::vector<AITokenData>& pools, std::uint64_t seed = 1);
  /// One pool, in which a holder that has just been hurt may steal.
  explicit TokenBench(int count, Ticks cooldown = 0, std::uint64_t seed = 1);

  AITokenHolder& addHolder(const TokenHolderSettings& settings = {}, Vec2 foot = {1.0F, 0.0F});
  /// A holder that passes the pre-emption condition.
  AITokenHolder& addHurtHolder(const TokenHolderSettings& settings);
  bool acquire(AITokenHolder& holder) { return holder.acquire(source_, tag); }
  void run(Ticks ticks = 1);

  Scene& scene() { return scene_; }
  AITokenSource& source() { return source_; }
  const TokenPool& pool() const { return *source_.findPool(tag); }
  /// Every change that the source has announced.
  const std::vector<TokenNotice>& notices() const { return notices_; }

 private:
  std::vector<TokenNotice> notices_;
  Scene scene_;
  AITokenSource& source_;
  int holders_ = 0;
};

}  // namespace anabasis
