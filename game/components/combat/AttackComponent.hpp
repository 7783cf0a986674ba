#pragma once

#include <algorithm>

#include "ai/tokens/AITokenHolder.hpp"
#include "components/TaskEvents.hpp"
#include "components/combat/AttackSpec.hpp"
#include "components/combat/AttackerComponent.hpp"
#include "components/health/Hit.hpp"
#include "components/perception/PerceptionComponent.hpp"
#include "entities/Entity.hpp"

namespace anabasis {

enum class AttackPhase : std::uint8_t { Idle, Claim, Windup, Strike, Recovery };

namespace events {
inline constexpr Event<AttackSpec> windupBegan{"windupBegan"};
}  // namespace events

/// The phase machine of every attack: claim, wind-up, strike, recovery, cooldown. A subclass says
/// only what the strike does and how it is foretold.
///
/// An attack begins when its event arrives and it is idle, off cooldown, sees the target and gets
/// a token. The token can be stolen during the claim, is locked by the wind-up, and is released
/// when recovery ends. Its entity needs a PerceptionComponent, an AITokenHolder and an
/// AttackerComponent, and they must have been added before it, and it before the tasks.
class AttackComponent : public Component {
 public:
  const AttackSpec& spec() const { return spec_; }
  AttackPhase phase() const { return phase_; }
  bool isRunning() const { return phase_ != AttackPhase::Idle; }
  bool isCoolingDown() const { return !time().reached(readyAt_); }
  Ticks cooldownLeft() const { return std::max(-time().since(readyAt_), 0); }
  Ticks ticksInPhase() const { return time().since(enteredAt_); }
  Ticks durationOf(AttackPhase phase) const;
  bool isAimLocked() const;
  /// It is the form that its attack takes in the present phase of a boss fight, or the only form.
  bool suitsBossPhase() const;
  /// When it was last asked for, and why it did not begin then.
  Ticks requestedAt() const { return requestedAt_; }
  Rejection refusal() const { return refusal_; }
  /// Whether it is a later blow of a combo.
  bool isFollowUp() const { return !spec_.follows.empty(); }
  /// The name of its combo's first blow, or else its own.
  const Name& comboName() const { return isFollowUp() ? spec_.follows : spec_.name; }
  /// Asks for this attack alone, as its event asks for all that answer it.
  void ask() { request(); }

  /// Why it could not get through to the target from where its creature stands, range aside.
  Rejection whyNoLineOfFire() const;
  /// Why it could not begin from where its creature stands: the range, the fair zone or the line
  /// of fire.
  Rejection whyCannotAttackFromHere() const;
  /// Whether it would get through to the target if its creature stood at `foot`, facing him. By
  /// default, that is whenever the creature would see him.
  virtual bool canReach(const Entity& target, Vec2 foot) const {
    return perception_->visiblePointFrom(foot, target).has_value();
  }

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(phase_, enteredAt_, readyAt_, aim_); }

 protected:
  explicit AttackComponent(const AttackSpec& spec)
      : Component{Phase::Attacks, Phase::Hits}, spec_(spec) {}

  /// The point to aim at. Asked on every tick until the aim locks.
  virtual Vec2 aimAt(const Entity& target) const {
    return perception_->visiblePoint().value_or(target.centre());
  }
  virtual void beginStrike() {}
  /// On each tick of the strike, before bodies move.
  virtual void continueStrike() {}
  /// On each tick of the strike, after bodies have moved, until a hit has connected.
  virtual void testHit(Entity& /*target*/) {}
  /// Shows where it will land. `base` comes with its timing filled in.
  virtual void warn(Appearance& appearance, Warning base) const = 0;
  /// The clips are this name with ".windup", ".strike" or ".recover".
  virtual const Name& clipName() const { return spec_.clip; }
  /// How far the strike's clip has come; none lets it run by itself.
  virtual std::optional<float> strikeProgress() const { return progress(); }

  /// Begins the attack if everything allows it.
  void request();
  /// Whether it could begin, tokens aside.
  Rejection whyIneligible() const;
  [[deprecated("use whyIneligible")]] bool isEligible() const { return !whyIneligible(); }
  /// Whether it could have a token. Has no effect.
  Rejection whyNoToken() const;
  AITokenSource* tokenSource() const;

  /// Its hit, travelling the way the attacker faces.
  Hit makeHit() const;
  /// Hits the target directly, and staggers the attacker if the hit is parried.
  HitResult deliver(const Entity& target, const Hit& hit);
  /// Cuts the strike short and begins the recovery.
  void endStrike() { enter(AttackPhase::Recovery); }

  Vec2 aim() const { return aim_; }
  /// What the latest ranged request asked for; until then, the attack's own name.
  const ProjectileType& projectile() const { return projectile_; }
  const PerceptionComponent& perception() const { return *perception_; }
  AITokenHolder& holder() const { return *holder_; }
  AttackerComponent& attacker() const { return *attacker_; }
  PhysicsMovementComponent& movement() const { return *attacker_->movement_; }

  [[deprecated("use whyIneligible")]] Rejection checkEligibility() const { return whyIneligible(); }
  [[deprecated("use whyNoToken")]] Rejection checkToken() const { return whyNoToken(); }

 private:
  friend class AttackerComponent;
  enum class Cooldown : std::uint8_t { Start, Skip };

  void advance();
  void enter(AttackPhase phase);
  void cancel(Cooldown cooldown);
  void becomeIdle(Cooldown cooldown);
  /// At the end of the recovery: goes on to the next blow of its combo, or becomes idle.
  void finish();
  void track();
  bool hasLeftItsBand() const;
  void report(const Name& phase) const;
  float progress() const { return fractionOf(ticksInPhase(), durationOf(phase_)); }

  AttackPhase phase_ = AttackPhase::Idle;
  const PerceptionComponent* perception_ = nullptr;
  AITokenHolder* holder_ = nullptr;
  AttackerComponent* attacker_ = nullptr;

  Ticks enteredAt_ = 0;
  Ticks requestedAt_ = longAgo;
  Rejection refusal_;
  Ticks readyAt_ = longAgo;
  Vec2 aim_;
  bool connected_ = false;
  // Its task and its request both ask for the line of fire, so the rays are cast once a tick.
  mutable Ticks lineTestedAt_ = longAgo;
  mutable bool hasLine_ = false;
  /// Big, and seldom read, so it comes after what every tick reads.
  AttackSpec spec_;
  ProjectileType projectile_{spec_.projectile.empty() ? spec_.name : spec_.projectile};
};

/// The entity's first attack that answers `event`, in the form that it takes now if it has one.
/// Null if none answers it in any phase.
const AttackComponent* findAttack(const Entity& entity, const Name& event);

/// The same, by its name.
AttackComponent* findAttackNamed(const Entity& entity, const Name& name);

}  // namespace anabasis
