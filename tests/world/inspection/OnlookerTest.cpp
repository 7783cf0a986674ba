#include <gtest/gtest.h>

#include "support/EveryKind.hpp"
#include "support/Soundness.hpp"
#include "world/inspection/CreatureReport.hpp"
#include "world/inspection/Geometry.hpp"
#include "world/inspection/Navigation.hpp"
#include "world/inspection/TokenReport.hpp"

namespace anabasis {
namespace {

void inspectEverything(const Simulation& simulation) {
  const Box everywhere = simulation.level().map.bounds();
  for (const Entity* creature : inspection::creatures(simulation)) {
    const std::string sentence = inspection::inspect(simulation, creature->id())
                                     .value_or(inspection::CreatureReport{})
                                     .sentence;
    ASSERT_TRUE(!sentence.empty() && !sentence.ends_with(' '))
        << creature->label().text() << ": " << sentence;
  }
  inspection::inspectTokens(simulation);
  inspection::geometry(simulation, everywhere);
  inspection::navigationGraph(simulation, {}, everywhere);
}

void expectNoTraceOfLooking(Scenario& watched, Scenario& alone, Ticks length) {
  RandomPlayer hero{7};
  while (alone.now() < length) {
    ASSERT_NO_FATAL_FAILURE(inspectEverything(watched.simulation()));
    const InputFrame input = hero.next();
    watched.run(1, input);
    alone.run(1, input);
    ASSERT_EQ(watched.simulation().hash(), alone.simulation().hash()) << "on tick " << alone.now();
  }
}

}  // namespace

TEST(Inspection, OfEveryCreatureOnEveryTickChangesNoHash) {
  Scenario watched{everyKind(3)};
  Scenario alone{everyKind(3)};

  expectNoTraceOfLooking(watched, alone, 40 * ticksPerSecond);
}

TEST(Inspection, ChangesNoHashAmongGatesAndRoutes) {
  Scenario watched{"forge", {.respawns = true}};
  Scenario alone{"forge", {.respawns = true}};

  expectNoTraceOfLooking(watched, alone, 30 * ticksPerSecond);
}

}  // namespace anabasis
