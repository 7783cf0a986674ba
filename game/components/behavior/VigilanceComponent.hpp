#pragma once

#include "components/perception/PerceptionComponent.hpp"

namespace anabasis {

struct VigilanceSettings {
  /// How far the sentry patrols to each side of its post, in tiles.
  float beat = 4.0F;
  /// Until the sentry is alert, it overlooks whoever is farther above or below it than this.
  float overlooks = 3.0F;
  /// How far the sentry's call carries, in tiles.
  float voice = 14.0F;
  /// How long the sentry stays alert with no sign of the enemy.
  Ticks forgets = toTicks(7.0F);
};

/// What a sentry knows. It is alerted by an enemy in front of it, by a hit, or by an ally's call.
class VigilanceComponent final : public Component {
 public:
  explicit VigilanceComponent(const VigilanceSettings& settings)
      : Component{Phase::Perception}, settings_(settings) {}

  bool isAlert() const { return time().since(alertedAt_) <= settings_.forgets; }
  bool seesEnemy() const { return seesEnemy_; }
  /// Whether the sentry has called, or been called, since it became alert.
  bool alarmIsRaised() const { return alarmIsRaised_; }
  /// How many allies heard the sentry's latest call.
  std::size_t allies() const { return allies_; }
  /// Where the enemy was at the latest sign of him.
  Vec2 lastKnown() const { return lastKnown_; }
  /// The end of the sentry's patrol on one side.
  Vec2 endOfBeat(Facing side) const { return post_ + Vec2{sign(side) * settings_.beat, 0.0F}; }

  /// Tells every vigilant creature within earshot where the enemy is. They do not pass it on.
  void callAllies();

  void create() override;
  void update(Phase phase) override;
  void addTo(StateHash& hash) const override { hash.add(alertedAt_, lastKnown_, alarmIsRaised_); }

 private:
  bool isWatching(Vec2 point) const;
  void alert(Vec2 enemy);

  VigilanceSettings settings_;
  const PerceptionComponent* perception_ = nullptr;
  Vec2 post_;
  Vec2 lastKnown_;
  Ticks alertedAt_ = longAgo;
  bool seesEnemy_ = false;
  bool alarmIsRaised_ = false;
  std::size_t allies_ = 0;
};

}  // namespace anabasis
