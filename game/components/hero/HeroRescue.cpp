#include "components/hero/HeroRescue.hpp"

#include "components/health/HealthComponent.hpp"
#include "components/hero/HeroEvents.hpp"
#include "components/hero/HeroMotor.hpp"
#include "components/movement/Footing.hpp"
#include "entities/Scene.hpp"

namespace anabasis {
namespace {

constexpr Ticks rescueDelay = toTicks(0.3F);
/// In tiles of plain floor on each side.
constexpr float safeMargin = 0.6F;

}  // namespace

void HeroRescue::create() {
  const auto startHere = [this] {
    safeGround_ = entity().position();
    rescueAt_.reset();
  };
  startHere();
  entity().events().on(events::restored, startHere);
}

void HeroRescue::update(Phase /*phase*/) {
  auto& health = entity().get<HealthComponent>();
  if (!health.isAlive()) {
    return;
  }
  if (rescueAt_) {
    if (time().reached(*rescueAt_)) {
      rescueAt_.reset();
      entity().get<PhysicsComponent>().teleport(safeGround_);
      hero_rules::setRise(entity().get<HeroMotor>().state(), 0.0F);
      entity().get<HeroControls>().stun(rescueDelay);
      health.grantSafety();
      entity().cue("respawn");
    }
  } else if (isInHazard()) {
    begin();
  } else if (time().since(distrustedAt_) > 1 && isOnSafeGround()) {
    safeGround_ = entity().position();
  }
}

void HeroRescue::begin() {
  if (rescueAt_) {
    return;
  }
  auto& health = entity().get<HealthComponent>();
  rescueAt_ = time().now() + rescueDelay;
  entity().get<HeroControls>().stun(rescueDelay);
  entity().cue("hazard");
  health.grantSafety();
  health.drain(damage_, {}, "hazard");
}

bool HeroRescue::isInHazard() const {
  const Box exposed = hero_rules::exposedPartOf(entity().bounds());
  return scene().physics().map().touchesHazard(exposed) ||
         entity().get<PhysicsComponent>().isBelowTheMap();
}

bool HeroRescue::isOnSafeGround() const {
  const std::optional<RayHit>& ground = entity().get<PhysicsComponent>().ground();
  return ground && ground->surface.permanent &&
         obstacleAhead(entity(), Facing::Left, safeMargin) != Obstacle::Ledge &&
         obstacleAhead(entity(), Facing::Right, safeMargin) != Obstacle::Ledge;
}

}  // namespace anabasis
