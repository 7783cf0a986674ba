#include <gtest/gtest.h>

#include "entities/Scene.hpp"

namespace anabasis {
namespace {

struct TickCounter final : Component {
  explicit TickCounter(int& total) : Component{Phase::Hits}, count(total) {}
  void update(Phase /*phase*/) override { ++count; }
  int& count;
};

template <class Payload>
concept CanTriggerNumberEventWith = requires(Events events, Payload payload) {
  events.trigger(Event<int>{"number"}, payload);
};

static_assert(CanTriggerNumberEventWith<int>);
static_assert(!CanTriggerNumberEventWith<Vec2>, "a wrong payload must not compile");

}  // namespace

TEST(Scene, SpawnsAndRemovalsWaitForTheFlush) {
  Scene scene{TileMap{1, 1}, 1};
  int updates = 0;
  Entity& entity = scene.spawn({"thing"}, {}, {1, 1});
  entity.add<TickCounter>(updates);

  scene.run(Phase::Hits);
  EXPECT_EQ(updates, 0);

  scene.flush();
  entity.remove();
  scene.run(Phase::Hits);
  scene.run(Phase::Death);
  EXPECT_EQ(updates, 1);

  scene.flush();
  scene.run(Phase::Hits);
  EXPECT_EQ(updates, 1);
}

TEST(Scene, AStaleIdDoesNotFindWhoeverTookItsSlot) {
  Scene scene{TileMap{1, 1}, 1};
  Entity& first = scene.spawn({"first"}, {}, {1, 1});
  const EntityId stale = first.id();
  first.remove();
  scene.flush();

  const Entity& second = scene.spawn({"second"}, {}, {1, 1});

  EXPECT_EQ(second.id().slot, stale.slot);
  EXPECT_EQ(scene.find(stale), nullptr);
  EXPECT_EQ(scene.find(second.id()), &second);
  EXPECT_EQ(scene.find({}), nullptr);
}

TEST(Events, ReachOnlyListenersWithTheSameNameAndPayload) {
  Events events;
  int sum = 0;
  events.on(Event<int>{"add"}, [&](int amount) { sum += amount; });
  events.on(Event<int>{"other"}, [&] { sum = -100; });
  events.on(Event<float>{"add"}, [&] { sum = -100; });

  events.trigger(Event<int>{"add"}, 3);

  EXPECT_EQ(sum, 3);
}

}  // namespace anabasis
