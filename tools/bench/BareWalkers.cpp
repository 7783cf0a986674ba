#include "BareWalkers.hpp"

#include <algorithm>

#include "content/definition/Definition.hpp"
#include "physics/Outline.hpp"

namespace anabasis {

BareWalkers::BareWalkers(const Level& level) : world_({0.0F, -50.0F}) {
  world_.SetAllowSleeping(false);
  const b2BodyDef fixed;
  b2Body& ground = *world_.CreateBody(&fixed);
  for (const Loop& loop : traceOutlines(level.map)) {
    std::vector<b2Vec2> corners(loop.size());
    std::ranges::transform(loop, corners.begin(), [](Vec2 at) { return b2Vec2{at.x, at.y}; });
    b2ChainShape chain;
    chain.CreateLoop(corners.data(), static_cast<int32>(corners.size()));
    ground.CreateFixture(&chain, 0.0F);
  }
  for (const Spawn& spawn : level.spawns) {
    if (!spawn.definition->has("tasks")) {
      continue;
    }
    b2BodyDef body;
    body.type = b2_dynamicBody;
    body.fixedRotation = true;
    body.position = {spawn.foot.x, spawn.foot.y + 2 * b2_polygonRadius};
    const Vec2 half = spawn.definition->size * 0.5F;
    b2PolygonShape box;
    box.SetAsBox(half.x, half.y, {0.0F, half.y}, 0.0F);
    b2FixtureDef fixture;
    fixture.shape = &box;
    fixture.density = 1.0F;
    fixture.friction = 0.0F;
    fixture.filter.groupIndex = -1;
    // The walking pace of most creatures.
    const float speed = walkers_.size() % 2 == 0 ? 1.5F : -1.5F;
    walkers_.push_back({world_.CreateBody(&body), spawn.foot, speed});
    walkers_.back().body->CreateFixture(&fixture);
  }
}

void BareWalkers::step() {
  constexpr float beat = 1.5F;
  for (Walker& walker : walkers_) {
    if ((walker.body->GetPosition().x - walker.home.x) * std::copysign(1.0F, walker.speed) > beat) {
      walker.speed = -walker.speed;
    }
    walker.body->SetLinearVelocity({walker.speed, walker.body->GetLinearVelocity().y});
  }
  world_.Step(secondsPerTick, 4, 3);
}

int BareWalkers::standing() const {
  return static_cast<int>(std::ranges::count_if(walkers_, [](const Walker& walker) {
    return std::abs(walker.body->GetPosition().y - walker.home.y) < 0.1F;
  }));
}

}  // namespace anabasis
