#include "components/items/PickupComponent.hpp"

#include "components/combat/HealthComponent.hpp"
#include "components/items/InventoryComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void PickupComponent::toss(Vec2 velocity) {
  falling_ = true;
  velocity_ = velocity;
  takeableAt_ = time().now() + toTicks(0.35F);
}

void PickupComponent::update(Phase /*phase*/) {
  if (falling_) {
    fall();
  }
  Entity* hero = scene().hero();
  if (hero == nullptr || !time().reached(takeableAt_) ||
      !hero->bounds().grown(0.25F).overlaps(entity().bounds())) {
    return;
  }
  const HealthComponent* health = livingHealthOf(*hero);
  if (health != nullptr && (settings_.heals == 0 || health->current() < health->max())) {
    collect(*hero);
  }
}

void PickupComponent::fall() {
  constexpr float gravity = 35.0F;
  const PhysicsWorld& physics = scene().physics();
  const Vec2 centre = entity().centre();
  velocity_.y = std::max(velocity_.y - gravity * secondsPerTick, -20.0F);
  Vec2 step = velocity_ * secondsPerTick;

  // Loot stays over the floor that it was dropped on, out of walls, pits and spikes.
  const Vec2 leadingEdge = centre + Vec2{std::copysign(entity().size().x / 2, step.x) + step.x, 0};
  const std::optional<RayHit> floorAhead = physics.floorBelow(leadingEdge, 4.0F);
  if (!physics.lineIsClear(centre, leadingEdge) || !floorAhead ||
      isHazard(physics.map().at(floorAhead->point + Vec2{0.0F, 0.5F}))) {
    velocity_.x = step.x = 0.0F;
  }
  const float halfHeight = entity().size().y / 2;
  if (step.y > 0.0F && !physics.lineIsClear(centre, centre + Vec2{0.0F, halfHeight + step.y})) {
    velocity_.y = step.y = 0.0F;
  }
  if (const auto floor =
          step.y < 0 ? physics.floorBelow(centre, halfHeight - step.y) : std::nullopt) {
    falling_ = false;
    entity().moveTo(floor->point);
  } else if (centre.y < -2.0F) {
    entity().remove();
  } else {
    entity().moveTo(entity().position() + step);
  }
}

void PickupComponent::collect(Entity& hero) {
  auto& inventory = hero.get<InventoryComponent>();
  if (!settings_.item.empty() && !inventory.hasRoomFor(settings_.item)) {
    inventory.notifyOfLimit(settings_.item);
    return;
  }
  int& gold = inventory.belongings().gold;
  gold = std::min(gold + settings_.gold, Belongings::mostGold);
  hero.get<HealthComponent>().heal(settings_.heals);
  if (!settings_.item.empty()) {
    inventory.give(settings_.item);
    inventory.notify("Found: ", inventory.item(settings_.item).title);
  }
  scene().record(journal::Collected{entity().label(), entity().identity().kind});
  entity().cueAt(entity().centre(), "pickup", entity().identity().sprite);
  entity().remove();
}

}  // namespace anabasis
