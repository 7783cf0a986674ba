#include "components/combat/AttackComponent.hpp"

#include <string>
#include <utility>

#include "components/health/HealthComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {
namespace {

Rejection rejectionOf(AITokenHolder::Refusal refusal) {
  using Refusal = AITokenHolder::Refusal;
  switch (refusal) {
    case Refusal::None:
      return {};
    case Refusal::HoldsOne:
      return {Rejection::Cause::Busy};
    case Refusal::NoSuchPool:
      return {Rejection::Cause::NoSuchPool};
    case Refusal::Condition:
      return {Rejection::Cause::TokenCondition};
    default:
      return {Rejection::Cause::NoTokenDue};
  }
}

Name withSuffix(const Name& name, const char* suffix) {
  return Name{std::string{name.text()} + suffix};
}

}  // namespace

void AttackComponent::create() {
  perception_ = &entity().get<PerceptionComponent>();
  holder_ = &entity().get<AITokenHolder>();
  attacker_ = &entity().get<AttackerComponent>();
  attacker_->attacks_.push_back(this);
  const Entity* hero = scene().hero();
  if (AITokenSource* source = hero != nullptr ? hero->find<AITokenSource>() : nullptr) {
    holder_->enrol(*source, spec_.tag);
  }

  Events& own = entity().events();
  if (!isFollowUp()) {
    own.on(Event<AttackRequest>{spec_.event}, [this] { request(); });
    own.on(Event<RangedAttackRequest>{spec_.event}, [this](const RangedAttackRequest& ranged) {
      projectile_ = ranged.projectile;
      request();
    });
  }
  own.on(events::tokenChanged, [this](const TokenNotice& notice) {
    if (isRunning() && notice.change == TokenChange::Stolen) {
      const Entity* thief = scene().findByLabel(holder_->theft().thief);
      entity().cue("stolen");
      scene().cues().back().other = thief != nullptr ? thief->id() : EntityId{};
      refusal_ = {Rejection::Cause::NoTokenDue};
      cancel(isFollowUp() ? Cooldown::Start : Cooldown::Skip);
    } else if (isRunning() && notice.change == TokenChange::Expired) {
      cancel(Cooldown::Start);
    }
  });
}

bool AttackComponent::suitsBossPhase() const {
  return spec_.bossPhase.value_or(attacker_->bossPhase()) == attacker_->bossPhase();
}

Rejection AttackComponent::whyIneligible() const {
  using enum Rejection::Cause;
  if (!suitsBossPhase()) {
    return {OtherBossPhase};
  }
  if (!attacker_->isAlive()) {
    return {Dead};
  }
  if (!attacker_->isFree()) {
    return {attacker_->isStaggered() ? Staggered : Busy};
  }
  if (isCoolingDown()) {
    return {CoolingDown};
  }
  if (movement().isInFlight()) {
    return {InFlight};
  }
  const Entity* target = perception_->target();
  if (target != nullptr && movement().settings().turnTime > 0 &&
      facingOf(target->position().x - entity().position().x, entity().facing()) !=
          entity().facing()) {
    return {FacingAway};
  }
  return whyNoLineOfFire();
}

Rejection AttackComponent::whyNoLineOfFire() const {
  const Entity* target = perception_->target();
  if (target == nullptr) {
    return {Rejection::Cause::NoTarget};
  }
  // Keyed by perception's tick and not the clock's, so that a look between two ticks changes
  // nothing.
  if (std::exchange(lineTestedAt_, perception_->sensedAt()) != perception_->sensedAt()) {
    hasLine_ = canReach(*target, entity().position());
  }
  if (hasLine_) {
    return {};
  }
  const Rejection hidden = perception_->whyCannotSee();
  return hidden ? hidden : Rejection{Rejection::Cause::NoLineOfFire};
}

Rejection AttackComponent::whyCannotAttackFromHere() const {
  for (const Rejection far :
       {perception_->whyOutOfRange(spec_.range), perception_->whyOutsideFairZone()}) {
    if (far) {
      return far;
    }
  }
  return whyNoLineOfFire();
}

Rejection AttackComponent::whyNoToken() const {
  AITokenSource* source = tokenSource();
  return source != nullptr ? rejectionOf(holder_->foresee(*source, spec_.tag))
                           : Rejection{Rejection::Cause::NoSuchPool};
}

AITokenSource* AttackComponent::tokenSource() const {
  const Entity* target = perception_->target();
  return target != nullptr ? target->find<AITokenSource>() : nullptr;
}

void AttackComponent::request() {
  requestedAt_ = time().now();
  refusal_ = whyIneligible();
  if (refusal_) {
    return;
  }
  AITokenSource* source = tokenSource();
  refusal_ = source != nullptr ? rejectionOf(holder_->ask(*source, spec_.tag))
                               : Rejection{Rejection::Cause::NoSuchPool};
  if (!refusal_) {
    attacker_->setRunning(this);
    enter(AttackPhase::Claim);
  }
}

void AttackComponent::update(Phase phase) {
  if (phase == Phase::Attacks && isRunning()) {
    advance();
  } else if (phase == Phase::Hits && phase_ == AttackPhase::Strike && !connected_) {
    if (Entity* target = livingHero(scene())) {
      testHit(*target);
    }
  }
}

void AttackComponent::advance() {
  if (!isAimLocked()) {
    // A task asks on every tick, so a tick without a request means that it has lost.
    if (spec_.abandons && requestedAt_ != time().now()) {
      cancel(Cooldown::Skip);
      return;
    }
    track();
  }
  while (isRunning() && ticksInPhase() >= durationOf(phase_)) {
    if (phase_ == AttackPhase::Recovery) {
      finish();
    } else if (phase_ == AttackPhase::Windup && spec_.abandons && hasLeftItsBand()) {
      cancel(Cooldown::Skip);
    } else {
      enter(static_cast<AttackPhase>(static_cast<int>(phase_) + 1));
    }
  }
  if (phase_ == AttackPhase::Strike) {
    continueStrike();
  }
}

void AttackComponent::enter(AttackPhase phase) {
  phase_ = phase;
  enteredAt_ = time().now();
  if (phase == AttackPhase::Windup) {
    holder_->lock();
    attacker_->setBandStart(0.0F);
    report("windup");
    entity().cue("windup", spec_.clip);
    entity().events().trigger(events::windupBegan, spec_);
  } else if (phase == AttackPhase::Strike) {
    connected_ = false;
    report("strike");
    entity().cue("strike", spec_.clip);
    beginStrike();
  }
}

void AttackComponent::finish() {
  report("end");
  const auto next = std::next(std::ranges::find(attacker_->attacks_, this));
  if (next == attacker_->attacks_.end() || !(*next)->isFollowUp() ||
      perception_->target() == nullptr || perception_->whyOutsideFairZone()) {
    becomeIdle(Cooldown::Start);
    return;
  }
  // The token is kept, so no pool's cooldown changes the rhythm, but it can be stolen until the
  // next wind-up.
  phase_ = AttackPhase::Idle;
  holder_->unlock();
  attacker_->setRunning(*next);
  (*next)->enter(AttackPhase::Claim);
}

void AttackComponent::cancel(Cooldown cooldown) {
  // A claim was never reported, so its end is not either.
  if (phase_ != AttackPhase::Claim) {
    report("cancel");
  }
  becomeIdle(cooldown);
}

void AttackComponent::becomeIdle(Cooldown cooldown) {
  phase_ = AttackPhase::Idle;
  holder_->release();
  attacker_->setRunning(nullptr);
  if (cooldown == Cooldown::Skip) {
    return;
  }
  // The forms that an attack takes in each phase of a boss fight, and the blows of a combo, share
  // one cooldown.
  for (AttackComponent* attack : attacker_->attacks_) {
    if (attack->comboName() == comboName()) {
      attack->readyAt_ = time().now() + spec_.cooldown;
    }
  }
}

bool AttackComponent::hasLeftItsBand() const {
  // In tiles.
  constexpr float grace = 1.0F;
  const std::optional<float> away = perception_->targetDistance();
  return away && (*away > spec_.range + grace || *away < attacker_->bandStart_ - grace);
}

void AttackComponent::track() {
  if (const Entity* target = perception_->target()) {
    movement().turnTowards(target->position());
    aim_ = aimAt(*target);
  }
}

bool AttackComponent::isAimLocked() const {
  return phase_ > AttackPhase::Windup ||
         (phase_ == AttackPhase::Windup && spec_.windup - ticksInPhase() < spec_.aimLock);
}

Ticks AttackComponent::durationOf(AttackPhase phase) const {
  switch (phase) {
    case AttackPhase::Claim:
      return spec_.claim;
    case AttackPhase::Windup:
      return spec_.windup;
    case AttackPhase::Strike:
      return std::max(spec_.strike, 1);
    default:
      return spec_.recovery;
  }
}

void AttackComponent::report(const Name& phase) const {
  scene().record(journal::AttackChanged{entity().label(), spec_.name, phase});
}

Hit AttackComponent::makeHit() const {
  return {entity().label(),  spec_.name,      attacker_->damageOf(spec_.damage),
          entity().facing(), spec_.knockback, spec_.blockable};
}

HitResult AttackComponent::deliver(const Entity& target, const Hit& hit) {
  const HitResult result = target.get<HealthComponent>().receive(hit);
  connected_ = result != HitResult::Missed;
  if (result == HitResult::Parried) {
    attacker_->stagger(spec_.parryStagger);
  }
  return result;
}

void AttackComponent::describe(Appearance& appearance) const {
  const bool striking = phase_ == AttackPhase::Strike;
  if (isRunning() && phase_ != AttackPhase::Recovery) {
    appearance.mark = {spec_.blockable, phase_ != AttackPhase::Claim};
  }
  if (phase_ == AttackPhase::Recovery) {
    appearance.offer(PoseRank::Action, withSuffix(clipName(), ".recover"), progress());
  } else if (striking || phase_ == AttackPhase::Windup) {
    appearance.offer(PoseRank::Action, withSuffix(clipName(), striking ? ".strike" : ".windup"),
                     striking ? strikeProgress() : progress());
    warn(appearance, {.progress = progress(),
                      .aimLocked = isAimLocked(),
                      .striking = striking,
                      .blockable = spec_.blockable,
                      .ticksLeft = std::max(durationOf(phase_) - ticksInPhase(), 0),
                      .duration = durationOf(AttackPhase::Strike),
                      .look = spec_.look});
  }
}

const AttackComponent* findAttack(const Entity& entity, const Name& event) {
  const AttackComponent* ofAnotherPhase = nullptr;
  if (const auto* attacker = entity.find<AttackerComponent>()) {
    for (const AttackComponent* attack : attacker->attacks()) {
      if (attack->spec().event == event && attack->suitsBossPhase()) {
        return attack;
      }
      ofAnotherPhase =
          ofAnotherPhase == nullptr && attack->spec().event == event ? attack : ofAnotherPhase;
    }
  }
  return ofAnotherPhase;
}

AttackComponent* findAttackNamed(const Entity& entity, const Name& name) {
  for (AttackComponent* attack : entity.get<AttackerComponent>().attacks()) {
    if (attack->spec().name == name && !attack->isFollowUp() && attack->suitsBossPhase()) {
      return attack;
    }
  }
  return nullptr;
}

}  // namespace anabasis
