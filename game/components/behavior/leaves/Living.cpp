#include "components/behavior/leaves/Living.hpp"

#include "components/behavior/FearComponent.hpp"
#include "components/behavior/HungerComponent.hpp"
#include "components/behavior/LabourComponent.hpp"

namespace anabasis::leaves {
namespace {

bool isAtHand(const Entity& worker, const Entity& tool) {
  constexpr float armsLength = 0.3F;
  return std::abs(tool.position().x - worker.position().x) < armsLength;
}

}  // namespace

NodeStatus Visit::update(Entity& entity, Memory& /*memory*/) const {
  const Destination destination = where_(entity);
  const NodeStatus status = goTo(entity, destination.foot, Pace::Walk);
  if (status == NodeStatus::Success) {
    entity.faceTowards(destination.focus);
  }
  return status;
}

Destination Visit::work(const Entity& entity) {
  return entity.get<LabourComponent>().site();
}

Destination Visit::food(const Entity& entity) {
  return entity.get<HungerComponent>().food();
}

NodeStatus Toil::update(Entity& entity, Memory& intoStroke) const {
  show(entity, fractionOf(intoStroke, stroke_.duration));
  if (intoStroke == stroke_.landsAt) {
    entity.cue(stroke_.cue, entity.identity().figure);
  }
  intoStroke = (intoStroke + 1) % stroke_.duration;
  return NodeStatus::Running;
}

NodeStatus Eat::update(Entity& entity, Memory& intoStroke) const {
  auto& hunger = entity.get<HungerComponent>();
  hunger.eat();
  return hunger.hunger() > 0.0F ? Toil::update(entity, intoStroke) : NodeStatus::Success;
}

void DropTool::start(Entity& entity) const {
  Say::start(entity);
  entity.get<LabourComponent>().dropTool();
}

Rejection FetchTool::whyCannotStart(const Entity& entity) const {
  const Entity* tool = entity.get<LabourComponent>().droppedTool();
  if (tool == nullptr) {
    return {Rejection::Cause::NothingToFetch};
  }
  const Facing way = facingOf(tool->position().x - entity.position().x, entity.facing());
  return Rejection::unless(isAtHand(entity, *tool) || wayIsOpen(entity, way, Pace::Walk),
                           Rejection::Cause::WayBlocked);
}

NodeStatus FetchTool::update(Entity& entity, Memory& /*memory*/) const {
  if (!canStart(entity)) {
    return NodeStatus::Failure;
  }
  auto& labour = entity.get<LabourComponent>();
  if (isAtHand(entity, *labour.droppedTool())) {
    labour.takeTool();
    return NodeStatus::Success;
  }
  return goTo(entity, labour.droppedTool()->position(), Pace::Walk);
}

Rejection Flee::whyCannotStart(const Entity& entity) const {
  // Fleeing starts at a shorter distance than it stops, or every step of the fight would make the
  // creature twitch.
  constexpr float tooNear = 0.75F;
  const auto& fear = entity.get<FearComponent>();
  if (fear.safety() >= tooNear) {
    return {Rejection::Cause::AlreadySafe};
  }
  return Rejection::unless(wayIsOpen(entity, fear.escape(), Pace::Run),
                           Rejection::Cause::WayBlocked);
}

NodeStatus Flee::update(Entity& entity, Memory& /*memory*/) const {
  constexpr float wellAhead = 5.0F;
  const auto& fear = entity.get<FearComponent>();
  if (fear.safety() >= 1.0F || !wayIsOpen(entity, fear.escape(), Pace::Run)) {
    return NodeStatus::Failure;
  }
  const float way = sign(fear.escape());
  return goTo(entity, entity.position() + Vec2{way * wellAhead, 0.0F}, Pace::Run);
}

}  // namespace anabasis::leaves
