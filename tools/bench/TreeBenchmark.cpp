#include <benchmark/benchmark.h>
#include <malloc.h>

#include "Throng.hpp"
#include "ai/behavior/TreeRun.hpp"
#include "components/health/HealthComponent.hpp"
#include "content/trees/TreeReader.hpp"
#include "data/Json.hpp"
#include "entities/Scene.hpp"

namespace anabasis {
namespace {

constexpr std::size_t agents = 1000;

/// A leaf that costs nothing itself.
class CountTicks final : public TreeAction {
  NodeStatus update(Entity& /*entity*/, Memory& ticks) const override {
    ++ticks;
    return NodeStatus::Running;
  }
};

std::shared_ptr<const BehaviorTree> fourGuardedBranches() {
  Vocabulary words = Vocabulary::standard();
  words.treeActions.push_back(
      {"count", {}, [](Fields&, TreeNeeds&) { return std::make_unique<CountTicks>(); }});
  const Value file = parseJson(R"({dynamic: [
    {guard: {componentPresent: "Health", values: ["V currentHealth < 10"], child: count}},
    {guard: {componentPresent: "Health", values: ["V currentHealth < 20"], child: count}},
    {guard: {componentPresent: "Health", values: ["V currentHealth < 30"], child: count}},
    {guard: {componentPresent: "Health", values: ["V currentHealth > 0"], child: count}}]})",
                               "benchmark", Dialect::Behavior);
  TreeShelf shelf{gameContent().files()};
  return readTree("benchmark", file, words, shelf).tree;
}

/// With the allocator's own overhead.
std::size_t heapInUse() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

void treeTick(benchmark::State& state) {
  const std::shared_ptr<const BehaviorTree> tree = fourGuardedBranches();
  Scene scene{TileMap{1, 1}, 1};
  for (std::size_t count = 0; count < agents; ++count) {
    scene.spawn({}, {}, {1.0F, 1.0F}).add<HealthComponent>(HealthSettings{.max = 100});
  }
  scene.flush();
  const std::size_t before = heapInUse();
  std::vector<TreeRun> runs;
  runs.reserve(agents);
  for (Entity* agent : scene.entities()) {
    runs.emplace_back(*tree, *agent);
  }
  state.counters["bytes_per_agent"] = static_cast<double>(heapInUse() - before) / agents;

  while (state.KeepRunningBatch(agents)) {
    for (TreeRun& run : runs) {
      benchmark::DoNotOptimize(run.tick());
    }
  }
  if (!runs.back().isRunning(static_cast<NodeIndex>(tree->nodes.size() - 1))) {
    state.SkipWithError("the last branch is not the one that runs");
  }
}

}  // namespace

BENCHMARK(treeTick);

}  // namespace anabasis
