#pragma once

#include <algorithm>
#include <vector>

#include "components/movement/PhysicsMovementComponent.hpp"

namespace anabasis {

class AttackComponent;

/// What a creature's attacks share: one runs at a time, it roots the creature, and a stagger or
/// death cancels it.
class AttackerComponent final : public Component {
 public:
  AttackerComponent() : Component{Phase::Attacks} {}

  bool isAlive() const { return alive_; }
  bool isFree() const { return alive_ && running_ == nullptr && !isStaggered(); }
  bool isStaggered() const { return !time().reached(staggerEndsAt_); }
  Ticks staggerLeft() const { return std::max(-time().since(staggerEndsAt_), 0); }
  /// Null between attacks.
  const AttackComponent* running() const { return running_; }
  const std::vector<AttackComponent*>& attacks() const { return attacks_; }

  /// Cancels the running attack, and allows no other for `duration`.
  void stagger(Ticks duration);
  /// A stagger that turns it to stone.
  void petrify(Ticks duration);
  /// The attack for which it takes a place in a crowd. Null for a boss or a planner, and for a
  /// walker that only attacks from afar.
  const AttackComponent* crowdAttack() const;
  void keepOutOfCrowds() { joinsCrowds_ = false; }
  /// Cancels the running attack and forgets every cooldown.
  void reset();

  /// Counted from 0. Attacks can differ from one phase of a boss fight to the next.
  int bossPhase() const { return bossPhase_; }
  void setBossPhase(int phase) { bossPhase_ = phase; }

  /// What a blow of that usual damage takes on this difficulty. Less never makes it harmless.
  int damageOf(int usual) const {
    constexpr int halfAHeart = 5;
    return usual > 0 ? std::max(usual + extraDamage_, std::min(usual, halfAHeart)) : 0;
  }
  void setExtraDamage(int extra) { extraDamage_ = extra; }

  /// For the task whose attack has just begun its wind-up: the distance within which another task
  /// would have won.
  void setBandStart(float tiles) { bandStart_ = tiles; }

  void create() override;
  void update(Phase /*phase*/) override { updateRoots(); }
  void dispose() override { cancelRunning(); }
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(staggerEndsAt_, bossPhase_); }

 private:
  friend class AttackComponent;

  void setRunning(AttackComponent* attack);
  void cancelRunning();
  void updateRoots() { movement_->setRooted(!isFree()); }

  PhysicsMovementComponent* movement_ = nullptr;
  std::vector<AttackComponent*> attacks_;
  AttackComponent* running_ = nullptr;
  Ticks staggerEndsAt_ = longAgo;
  int bossPhase_ = 0;
  int extraDamage_ = 0;
  float bandStart_ = 0.0F;
  bool alive_ = true;
  bool joinsCrowds_ = true;
  bool isStone_ = false;
};

}  // namespace anabasis
