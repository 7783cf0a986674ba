#include "support/TokenBench.hpp"

#include "entities/LifeEvents.hpp"

namespace anabasis {

TokenBench::TokenBench(const std::vector<AITokenData>& pools, std::uint64_t seed)
    : scene_(TileMap{1, 1}, seed),
      source_(scene_.spawn({"hero"}, {}, {1.0F, 2.0F}).add<AITokenSource>(pools)) {
  source_.entity().events().on(events::tokenChanged,
                               [this](const TokenNotice& notice) { notices_.push_back(notice); });
  scene_.flush();
}

TokenBench::TokenBench(int count, Ticks cooldown, std::uint64_t seed)
    : TokenBench({{.tag = tag,
                   .count = count,
                   .cooldown = cooldown,
                   .preemptCondition = conditions::recentlyHurt(ticksPerSecond)}},
                 seed) {}

AITokenHolder& TokenBench::addHolder(const TokenHolderSettings& settings, Vec2 foot) {
  const Name label{"holder-" + std::to_string(++holders_)};
  auto& holder = scene_.spawn({label}, foot, {1.0F, 2.0F}).add<AITokenHolder>(settings);
  scene_.flush();
  return holder;
}

AITokenHolder& TokenBench::addHurtHolder(const TokenHolderSettings& settings) {
  AITokenHolder& holder = addHolder(settings);
  holder.entity().events().trigger(events::hurt);
  return holder;
}

void TokenBench::run(Ticks ticks) {
  for (Ticks done = 0; done < ticks; ++done) {
    scene_.run(Phase::Tokens);
    scene_.flush();
    scene_.time().advance();
    scene_.beginTick();
  }
}

}  // namespace anabasis
