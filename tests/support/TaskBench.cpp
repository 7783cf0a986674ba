#include "support/TaskBench.hpp"

#include "ai/tokens/AITokenHolder.hpp"
#include "components/combat/AttackerComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/perception/PerceptionComponent.hpp"

namespace anabasis {
namespace {

TileMap platformMap(int width) {
  TileMap map{width + 20, 10};
  for (int x = 10; x < 10 + width; ++x) {
    map.set(x, 0, Tile::Solid);
  }
  return map;
}

}  // namespace

TaskBench::TaskBench(int platformWidth, std::uint64_t seed)
    : scene_(platformMap(platformWidth), seed),
      target_(scene_.spawn({"hero"}, {0.5F, 200.0F}, {0.7F, 1.8F})),
      creature_(scene_.spawn({"creature"}, {10.0F + static_cast<float>(platformWidth) / 2, 1.0F},
                             {0.7F, 1.8F})) {
  scene_.setHero(target_.id());
  target_.add<HealthComponent>(HealthSettings{.max = 100, .immortal = true});
  target_.add<AITokenSource>(std::vector<AITokenData>{{.tag = "AIToken.Test"}});
  creature_.add<PhysicsComponent>();
  creature_.add<PhysicsMovementComponent>(MovementSettings{.walkSpeed = 2, .runSpeed = 4}, crowd_);
  creature_.add<PerceptionComponent>(SightSettings{.view = 10, .giveUp = 12});
  creature_.add<AITokenHolder>();
  creature_.add<AttackerComponent>();
}

AITaskComponent& TaskBench::tasks() {
  auto* tasks = creature_.find<AITaskComponent>();
  return tasks != nullptr ? *tasks : creature_.add<AITaskComponent>();
}

void TaskBench::run(Ticks ticks) {
  scene_.flush();
  for (Ticks done = 0; done < ticks; ++done) {
    scene_.beginTick();
    crowd_.findNeighbours();
    for (std::size_t phase = 0; phase < phaseCount; ++phase) {
      if (static_cast<Phase>(phase) == Phase::Contacts) {
        scene_.physics().step();
      }
      scene_.run(static_cast<Phase>(phase));
    }
    scene_.flush();
    scene_.time().advance();
  }
}

}  // namespace anabasis
