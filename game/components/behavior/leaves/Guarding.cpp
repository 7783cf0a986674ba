#include "components/behavior/leaves/Guarding.hpp"

#include "components/behavior/VigilanceComponent.hpp"
#include "components/combat/AttackerComponent.hpp"
#include "components/navigation/NavigatorComponent.hpp"
#include "entities/Entity.hpp"

namespace anabasis::leaves {

NodeStatus Patrol::update(Entity& entity, Memory& side) const {
  constexpr float worthWalking = 0.25F;
  const auto& vigilance = entity.get<VigilanceComponent>();
  if (side == 0) {
    const Facing ahead = entity.facing();
    const float left = (vigilance.endOfBeat(ahead).x - entity.position().x) * sign(ahead);
    const bool goesOn = left > worthWalking && wayIsOpen(entity, ahead, Pace::Walk);
    side = static_cast<Memory>(sign(goesOn ? ahead : opposite(ahead)));
  }
  return goTo(entity, vigilance.endOfBeat(static_cast<Facing>(side)), Pace::Walk);
}

void FaceEnemy::start(Entity& entity) const {
  Say::start(entity);
  const auto* attacker = entity.find<AttackerComponent>();
  if (attacker == nullptr || attacker->isFree()) {
    entity.faceTowards(entity.get<VigilanceComponent>().lastKnown());
  }
}

void CallAllies::start(Entity& entity) const {
  Gesture::start(entity);
  entity.get<VigilanceComponent>().callAllies();
}

Rejection Investigate::whyCannotStart(const Entity& entity) const {
  constexpr float nearEnough = 0.5F;
  const Vec2 place = entity.get<VigilanceComponent>().lastKnown();
  if (const auto* navigator = entity.find<NavigatorComponent>()) {
    const std::optional<float> route = navigator->routeLength(place);
    return route ? Rejection::unless(*route > nearEnough, Rejection::Cause::AlreadyThere)
                 : Rejection{Rejection::Cause::WayBlocked};
  }
  const float offset = place.x - entity.position().x;
  if (std::abs(offset) <= nearEnough) {
    return {Rejection::Cause::AlreadyThere};
  }
  return Rejection::unless(wayIsOpen(entity, facingOf(offset, entity.facing()), Pace::Run),
                           Rejection::Cause::WayBlocked);
}

NodeStatus Investigate::update(Entity& entity, Memory& /*memory*/) const {
  const Vec2 place = entity.get<VigilanceComponent>().lastKnown();
  auto* navigator = entity.find<NavigatorComponent>();
  if (navigator == nullptr) {
    return goTo(entity, place, Pace::Run);
  }
  steer(entity);
  show(entity);
  return navigator->travelTo(place) == NavigatorComponent::Progress::Moving ? NodeStatus::Running
                                                                            : NodeStatus::Success;
}

}  // namespace anabasis::leaves
