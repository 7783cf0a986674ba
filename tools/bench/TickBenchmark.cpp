#include <ctime>

#include <benchmark/benchmark.h>

#include "BareWalkers.hpp"
#include "Throng.hpp"
#include "ai/tasks/AITaskComponent.hpp"
#include "world/simulation/Simulation.hpp"

namespace anabasis {
namespace {

/// In milliseconds of this process's CPU time, for each of a second's ticks.
template <class Tick>
double costOfOne(Tick tick) {
  const std::clock_t start = std::clock();
  for (Ticks count = 0; count < ticksPerSecond; ++count) {
    tick();
  }
  return static_cast<double>(std::clock() - start) * 1000.0 / CLOCKS_PER_SEC / ticksPerSecond;
}

/// The game and the baseline take turns, a second at a time, so that both meet the same machine.
/// Each has a second to settle first.
void wholeTick(benchmark::State& state, Packing packing) {
  const auto creatures = static_cast<int>(state.range(0));
  const Level level = throng(creatures, packing);
  Simulation game{gameContent(), level, {.invulnerable = true}};
  const auto bare = std::make_unique<BareWalkers>(level);
  const auto tickGame = [&] { game.tick({}); };
  const auto stepBare = [&] { bare->step(); };
  costOfOne(tickGame);
  costOfOne(stepBare);

  double gameCost = 0.0;
  double bareCost = 0.0;
  for ([[maybe_unused]] const auto turn : state) {
    const double cost = costOfOne(tickGame);
    state.SetIterationTime(cost / 1000.0);
    gameCost += cost;
    bareCost += costOfOne(stepBare);
  }
  const auto remaining = static_cast<int>(game.scene().count<AITaskComponent>());
  if (game.outcome() != Outcome::Running || remaining != creatures ||
      bare->standing() != creatures) {
    state.SkipWithError("somebody fell or died, so the two are not doing the same work");
  }
  state.counters["bare_ms"] = {bareCost, benchmark::Counter::kAvgIterations};
  state.counters["ratio"] = gameCost / bareCost;
}

void overTenSeconds(benchmark::internal::Benchmark* run) {
  run->Iterations(10)->UseManualTime()->Unit(benchmark::kMillisecond);
}

}  // namespace

BENCHMARK_CAPTURE(wholeTick, spread, Packing::Spread)
    ->Arg(1000)
    ->Arg(10'000)
    ->Apply(overTenSeconds);
BENCHMARK_CAPTURE(wholeTick, crowded, Packing::Crowded)->Arg(1000)->Apply(overTenSeconds);

}  // namespace anabasis
