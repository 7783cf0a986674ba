#pragma once

#include "components/tasks/CreatureTask.hpp"

namespace anabasis {

class AttackComponent;

/// Applies whenever the target is within its attack's range: cooldowns and tokens are the attack
/// component's business. It stands facing the target, and asks for the attack on every tick.
class AttackTask : public CreatureTask {
 public:
  int getPriority() const override { return priorityHere(); }
  Rejection whyNotAt(std::optional<float> distance) const override {
    return whyBeyond(range(), distance);
  }
  Name getName() const override;
  /// The range in tiles, read from the attack that listens to this task's event.
  float range() const { return range_; }
  const AttackComponent* attack() const override { return attack_; }

  void create(TaskRunner& runner) override;
  void start() override;
  void update() override;

 protected:
  AttackTask(int priority, const Name& event, const Name& defaultName)
      : CreatureTask(priority), event_(event), defaultName_(defaultName) {}

  const Name& event() const { return event_; }
  virtual void request(EntityId target) = 0;

 private:
  /// For one who could attack from where it is.
  void holdGround(const AttackComponent* attack, const Entity& target);
  /// A place just outside its own range from which another of its creature's attacks would get
  /// through to the target.
  std::optional<Vec2> vantageOn(const Entity& target) const;

  /// The range of a creature that inherits the melee task and has no melee attack.
  static constexpr float unarmedRange = 2.0F;

  float range_ = unarmedRange;
  Name event_;
  Name defaultName_;
  const AttackComponent* attack_ = nullptr;
};

}  // namespace anabasis
