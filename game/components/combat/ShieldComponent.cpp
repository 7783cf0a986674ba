#include "components/combat/ShieldComponent.hpp"

#include "components/combat/AttackerComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/perception/PerceptionComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void ShieldComponent::create() {
  attacker_ = &entity().get<AttackerComponent>();
  entity().get<HealthComponent>().addDefence(*this);
}

bool ShieldComponent::isBroken() const {
  return brokenAt_ &&
         (settings_.mendsAfter == 0 || time().since(*brokenAt_) < settings_.mendsAfter);
}

bool ShieldComponent::isRaised() const {
  return attacker_->isAlive() && !attacker_->isStaggered() && !isBroken() &&
         (!settings_.when || settings_.when->holdsFor(entity()));
}

HitResult ShieldComponent::intercept(const Hit& hit) {
  const bool isCovered =
      hit.fromAbove ? settings_.covers.above
                    : settings_.covers.front && hit.direction == opposite(entity().facing());
  if (!isCovered || !hit.blockable || !isRaised()) {
    return HitResult::Landed;
  }
  entity().get<PerceptionComponent>().alert();
  strain_ += hit.damage;
  if (settings_.strength > 0 && strain_ >= settings_.strength) {
    shatter(hit.source);
  } else {
    const Vec2 size = entity().size();
    entity().cueAt(entity().ahead(hit.fromAbove ? Vec2{0.0F, size.y} : size * 0.5F), "clank");
    scene().record(journal::Defended{entity().label(), hit.source, "blocked"});
  }
  return HitResult::Blocked;
}

void ShieldComponent::shatter(const Name& source) {
  constexpr Ticks reels = toTicks(1.0F);
  strain_ = 0;
  brokenAt_ = time().now();
  attacker_->stagger(reels);
  entity().cueAt(entity().centre(), "shieldBreak");
  scene().record(journal::Defended{entity().label(), source, "broken"});
}

void ShieldComponent::describe(Appearance& appearance) const {
  if (isRaised()) {
    appearance.guard = settings_.covers;
    // An attack's own clip holds the shield.
    appearance.overlay = attacker_->running() == nullptr ? ClipChoice{"guard"} : appearance.overlay;
  }
}

}  // namespace anabasis
