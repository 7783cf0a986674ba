#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "components/hero/ShopDisplay.hpp"
#include "components/movement/PhysicsComponent.hpp"
#include "support/Allocations.hpp"
#include "support/EveryKind.hpp"
#include "support/Soundness.hpp"
#include "world/trace/Trace.hpp"

namespace anabasis {
namespace {

/// Runs ticks, and fails if one allocates that spawned and removed nothing. There is no warm-up.
class QuietTicks {
 public:
  explicit QuietTicks(Simulation& simulation) : simulation_(simulation) {}

  void run(Ticks ticks, InputFrame held = {}) {
    for (Ticks done = 0; done < ticks && !testing::Test::HasFailure(); ++done) {
      const std::vector<EntityId> present = everybody();
      const std::size_t before = allocationsSoFar();
      simulation_.tick(held);
      const std::size_t made = allocationsSoFar() - before;
      if (present == everybody()) {
        EXPECT_EQ(made, 0U) << "on tick " << simulation_.ticks() - 1 << ":\n"
                            << trace::events(simulation_);
        note();
      }
    }
  }

  void play(Ticks ticks, RandomPlayer& player) {
    for (Ticks done = 0; done < ticks; ++done) {
      run(1, player.next());
    }
  }

  void tap(Button button) {
    run(1, {button});
    run(1);
  }

  /// Whether one of the ticks that were counted had such an entry.
  template <class Entry>
  bool saw() const {
    return entryTypes_.contains(journal::Entry{Entry{}}.index());
  }
  bool heard(const Name& cue) const { return cues_.contains(cue); }
  Ticks counted() const { return counted_; }

 private:
  std::vector<EntityId> everybody() const {
    std::vector<EntityId> ids(simulation_.scene().entities().size());
    std::ranges::transform(simulation_.scene().entities(), ids.begin(), &Entity::id);
    return ids;
  }

  void note() {
    ++counted_;
    for (const journal::Entry& entry : simulation_.journal()) {
      entryTypes_.insert(entry.index());
    }
    for (const Cue& cue : simulation_.cues()) {
      cues_.insert(cue.name);
    }
  }

  Simulation& simulation_;
  std::set<std::size_t> entryTypes_;
  std::set<Name> cues_;
  Ticks counted_ = 0;
};

}  // namespace

TEST(Allocation, TheCountSeesAVectorAndATickThatSpawns) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 30)}}};
  const std::size_t before = allocationsSoFar();
  const std::vector<Entity*> copy = scenario.simulation().scene().entities();
  EXPECT_EQ(allocationsSoFar() - before, copy.size());

  while (scenario.simulation().scene().entities().size() == 1 && scenario.now() < ticksPerSecond) {
    scenario.simulation().tick({Button::Special});
  }
  EXPECT_GT(allocationsSoFar() - before, 1U);
}

TEST(Allocation, NoneInALongFightWithEveryKind) {
  for (const bool invulnerable : {true, false}) {
    Layout layout = everyKind(invulnerable ? 1 : 2);
    layout.settings.invulnerable = invulnerable;
    Scenario scenario{layout};
    QuietTicks ticks{scenario.simulation()};
    RandomPlayer player{5};
    ticks.play(150 * ticksPerSecond, player);

    EXPECT_GT(ticks.counted(), 120 * ticksPerSecond);
    EXPECT_TRUE(ticks.saw<journal::PlanMade>() && ticks.saw<journal::ActionChanged>() &&
                ticks.saw<journal::TokenChanged>() && ticks.saw<journal::Damaged>() &&
                ticks.saw<journal::Died>());
  }
}

TEST(Allocation, NoneInTheShopWhateverIsBoughtOrRefused) {
  for (const int gold : {0, 9999}) {
    Scenario scenario{Layout{.spawns = {spawn("hero", 30), spawn("hermes", 31)},
                             .progress = {.belongings = {.gold = gold}}}};
    QuietTicks ticks{scenario.simulation()};
    ticks.run(2);
    ticks.tap(Button::Item);
    ticks.tap(Button::Interact);
    for (std::size_t count = 0;
         count < 12 * scenario.hero().get<ShopDisplay>().offer().stock.size(); ++count) {
      ticks.tap(Button::Attack);
      ticks.tap(Button::Up);
    }
    ticks.tap(Button::Interact);
    for (const Button button :
         {Button::Item, Button::Cycle, Button::Item, Button::Cycle, Button::Item}) {
      ticks.tap(button);
    }

    EXPECT_TRUE(ticks.saw<journal::ShopChanged>() && ticks.heard("refuse") && ticks.heard("talk"));
    EXPECT_EQ(ticks.saw<journal::Bought>(), gold > 0);
  }
}

TEST(Allocation, NoneWhenAQuestIsOfferedWonOrLost) {
  for (const int scrolls : {0, 3}) {
    Scenario scenario{Layout{.spawns = {spawn("hero", 30), spawn("philosopher", 31)},
                             .progress = {.belongings = {.owned = {{"scroll", scrolls}}}}}};
    QuietTicks ticks{scenario.simulation()};
    ticks.run(20 * ticksPerSecond);
    scenario.wound("philosopher", 10'000);
    ticks.run(2);

    EXPECT_TRUE(ticks.heard("quest") && ticks.saw<journal::Died>());
    EXPECT_EQ(scenario.simulation().progress().belongings.quest.stage,
              scrolls > 0 ? QuestLog::Stage::Done : QuestLog::Stage::Failed);
  }
}

TEST(Allocation, NoneOnATourOfEverySpawnOfEveryShippedLevel) {
  for (const std::string& name : shippedContent().files().namesIn("levels")) {
    SCOPED_TRACE(name);
    Simulation simulation{shippedContent(),
                          shippedContent().loadLevel(name),
                          {.invulnerable = true, .respawns = true}};
    QuietTicks ticks{simulation};
    RandomPlayer player{9};
    for (const Spawn& place : simulation.level().spawns) {
      if (place.definition->identity.kind != "exit") {
        simulation.scene().hero()->get<PhysicsComponent>().teleport(place.foot);
        ticks.play(place.definition->has("tasks") ? 3 * ticksPerSecond : 10, player);
      }
    }

    EXPECT_GT(ticks.counted(), simulation.ticks() / 2);
  }
}

}  // namespace anabasis
