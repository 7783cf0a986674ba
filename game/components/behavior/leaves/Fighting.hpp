#pragma once

#include "components/Rejection.hpp"
#include "components/behavior/leaves/Leaf.hpp"
#include "components/combat/AttackComponent.hpp"

namespace anabasis::leaves {

/// Runs at the target for as long as there is one.
class Chase final : public Leaf {
 public:
  using Leaf::Leaf;
  Rejection whyCannotStart(const Entity& entity) const override;
  NodeStatus update(Entity& entity, Memory& memory) const override;
};

/// Asks for an attack on every tick, as an attack task does, so cooldowns and tokens apply. It
/// succeeds when the attack has recovered. It fails if the target is out of reach before the attack
/// begins, or if the attack is cut short.
class Attack final : public Leaf {
 public:
  Attack(Staging staging, const Name& event) : Leaf(std::move(staging)), event_(event) {}

  struct Choice {
    /// Just one of these two is set.
    Name event;
    Name name;
    /// Otherwise it cannot start while the attack is cooling down, or the creature is busy.
    bool waits = true;
  };
  Attack(Staging staging, const Choice& choice)
      : Leaf(std::move(staging)), event_(choice.event), name_(choice.name), waits_(choice.waits) {}

  /// What it asks for, in the form that that takes now.
  const AttackComponent& attackOf(const Entity& entity) const;
  const Name& event() const { return event_; }
  Rejection whyCannotAttackFromHere(const Entity& entity) const;

  Rejection whyCannotStart(const Entity& entity) const override;
  NodeStatus update(Entity& entity, Memory& latestPhase) const override;

  [[deprecated("use whyCannotAttackFromHere")]] Rejection checkPlace(const Entity& entity) const {
    return whyCannotAttackFromHere(entity);
  }

 private:
  Name event_;
  Name name_;
  bool waits_ = true;
};

/// Jumps backwards, without turning.
class SpringBack final : public Gesture {
 public:
  SpringBack(Staging staging, Ticks duration, float tiles)
      : Gesture(std::move(staging), duration), speed_(tiles / toSeconds(duration + 1)) {}
  NodeStatus update(Entity& entity, Memory& elapsed) const override;

 private:
  float speed_;
};

/// Starts the creature's rage as the gesture begins.
class Enrage final : public Gesture {
 public:
  using Gesture::Gesture;
  void start(Entity& entity) const override;
};

}  // namespace anabasis::leaves
