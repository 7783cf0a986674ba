#include <benchmark/benchmark.h>

#include "Throng.hpp"
#include "world/workbench/Workbench.hpp"

namespace anabasis {
namespace {

/// Two minutes of the token arena, in which the hero runs to and fro, striking.
struct ArenaFight {
  ArenaFight() {
    for (Ticks tick = 0; tick < 120 * ticksPerSecond; ++tick) {
      InputFrame input{tick % 720 < 360 ? Button::Right : Button::Left};
      input.set(Button::Attack, tick % 30 < 15);
      input.set(Button::Jump, tick % 360 / 15 == 12);
      played.hold(tick, input);
      run.tick(input);
    }
  }

  Workbench openWorkbench() {
    return {borrowContent(gameContent(), run.simulation().level()), run, played};
  }

  Run run{gameContent(), Recording{.level = "token-arena", .settings = {.respawns = true}}};
  InputScript played;
};

void openInspectorAfterTwoMinutes(benchmark::State& state) {
  ArenaFight fight;
  for ([[maybe_unused]] const auto turn : state) {
    benchmark::DoNotOptimize(fight.openWorkbench().length());
  }
}

void stepBackAfterTwoMinutes(benchmark::State& state) {
  ArenaFight fight;
  Workbench bench = fight.openWorkbench();
  for ([[maybe_unused]] const auto turn : state) {
    bench.seek(bench.length() - 1);
    bench.seek(bench.length());
  }
}

}  // namespace

BENCHMARK(openInspectorAfterTwoMinutes)->Unit(benchmark::kMillisecond);
BENCHMARK(stepBackAfterTwoMinutes)->Unit(benchmark::kMillisecond);

}  // namespace anabasis
