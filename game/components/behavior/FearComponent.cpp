#include "components/behavior/FearComponent.hpp"

#include <algorithm>

#include "components/health/Hit.hpp"
#include "entities/Scene.hpp"

namespace anabasis {
namespace {

bool isSoundOfFighting(const journal::Entry& entry) {
  const auto* wound = std::get_if<journal::Damaged>(&entry);
  return std::holds_alternative<journal::AttackChanged>(entry) ||
         (wound != nullptr && !wound->source.empty());
}

}  // namespace

void FearComponent::create() {
  entity().events().on(events::struck, [this](const Hit& hit) {
    frighten(entity().position() - Vec2{sign(hit.direction), 0.0F});
  });
}

void FearComponent::update(Phase /*phase*/) {
  const Entity* hero = scene().hero();
  const float earshot = settings_.radius * (isAfraid() ? 2.0F : 1.0F);
  if (hero != nullptr && withinRange(distance(hero->position(), entity().position()), earshot) &&
      std::ranges::any_of(scene().journal(), isSoundOfFighting)) {
    frighten(hero->position());
  }
}

void FearComponent::frighten(Vec2 danger) {
  danger_ = danger;
  frightenedAt_ = time().now();
}

Vec2 FearComponent::danger() const {
  const Entity* hero = scene().hero();
  const Vec2 foot = entity().position();
  const bool heroIsWorse = hero != nullptr && (!isAfraid() || distance(hero->position(), foot) <
                                                                  distance(danger_, foot));
  return heroIsWorse ? hero->position() : danger_;
}

float FearComponent::safety() const {
  return distance(danger(), entity().position()) / settings_.safeDistance;
}

Facing FearComponent::escape() const {
  return facingOf(entity().position().x - danger().x, entity().facing());
}

}  // namespace anabasis
