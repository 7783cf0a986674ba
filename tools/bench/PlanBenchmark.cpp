#include <benchmark/benchmark.h>

#include "ai/goap/Planner.hpp"
#include "content/PlanReader.hpp"
#include "data/Json.hpp"

namespace anabasis {
namespace {

/// The cheapest plan is scout, load, aim, shoot. The bomb takes a step fewer, and costs more.
constexpr const char* soldier = R"({"format": 1,
  "state": {"alive": true, "hasGun": true, "hasBomb": true, "loaded": false,
            "enemyAlive": true, "enemySeen": false, "enemyNear": false, "aimed": false},
  "goal": ["enemyAlive == false"],
  "actions": [
    {"name": "scout", "cost": 1, "when": ["hasGun == true"], "then": ["enemySeen = true"]},
    {"name": "approach", "cost": 1, "when": ["enemySeen == true"], "then": ["enemyNear = true"]},
    {"name": "aim", "cost": 1, "when": ["enemySeen == true", "loaded == true"], "then": ["aimed = true"]},
    {"name": "shoot", "cost": 1, "when": ["aimed == true"], "then": ["enemyAlive = false"]},
    {"name": "load", "cost": 1, "when": ["hasGun == true"], "then": ["loaded = true"]},
    {"name": "bomb", "cost": 5, "when": ["hasBomb == true", "enemyNear == true"],
     "then": ["alive = false", "enemyAlive = false"]},
    {"name": "flee", "cost": 1, "when": ["enemySeen == true"], "then": ["enemyNear = false"]}]})";

void fourStepPlan(benchmark::State& state) {
  const PlanningProblem problem = readPlanningProblem(parseJson(soldier, "benchmark"));
  Planner planner{problem.domain, 200};
  std::size_t steps = 0;
  for ([[maybe_unused]] const auto round : state) {
    steps = planner.plan(problem.start).steps.size();
    benchmark::DoNotOptimize(steps);
  }
  if (steps != 4) {
    state.SkipWithError("the plan does not have four steps");
  }
}

}  // namespace

BENCHMARK(fourStepPlan);

}  // namespace anabasis
