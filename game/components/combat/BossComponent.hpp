#pragma once

#include <string>
#include <vector>

#include "components/health/Hit.hpp"
#include "entities/Component.hpp"
#include "entities/Events.hpp"

namespace anabasis {

namespace events {
/// The payload is the new phase, counted from 0.
inline constexpr Event<int> bossPhaseBegan{"bossPhaseBegan"};
}  // namespace events

struct BossSettings {
  /// A new phase begins when health falls to each of these fractions.
  std::vector<float> phasesAt;
  /// The second line of its name card.
  std::string epithet;
  /// Plays while it fights, if not empty.
  Name music;
  /// How long it takes to make its entrance, and to pass into each new phase. With no entrance, it
  /// acts from the start, like any creature.
  Ticks entrance = 0;
  Ticks interlude = 0;
  /// What it says at its entrance, at each new phase, and as it dies.
  std::string greeting;
  std::vector<std::string> phaseLines;
  std::string lastWords;
};

enum class BossStage : std::uint8_t { Waiting, Entrance, Fighting, Interlude, Defeated };

/// A creature whose health gets a bar, and whose fight has phases. It chooses no move. It only
/// holds its tasks back, and cannot be touched, before the fight and while a phase begins.
class BossComponent final : public Component, public Defence {
 public:
  explicit BossComponent(BossSettings settings)
      : Component{Phase::Perception}, settings_(std::move(settings)) {}
  [[deprecated("pass a BossSettings")]] explicit BossComponent(std::vector<float> phaseFractions)
      : BossComponent(BossSettings{.phasesAt = std::move(phaseFractions)}) {}

  const BossSettings& settings() const { return settings_; }
  BossStage stage() const { return stage_; }
  /// From 0 to 1 through an entrance or an interlude.
  float progress() const { return fractionOf(time().since(stageBeganAt_), stageLasts_); }
  /// Whether it neither acts nor can be hurt.
  bool isHeld() const;
  /// Counted from 0.
  int phase() const;
  /// It has seen the hero in the last few seconds, or is locked in with him.
  bool isEngaged() const { return time().since(sawHeroAt_) < 3 * ticksPerSecond; }

  /// Makes it wait for begin(). Otherwise it begins when it notices the hero.
  void waitForCall() { waitsForCall_ = true; }
  /// On a retry, the entrance is short.
  void begin(bool isRetry);
  void skipEntrance();

  HitResult intercept(const Hit& hit) override;
  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(stage_, stageBeganAt_); }

 private:
  void enter(BossStage stage, Ticks lasts = 0);
  void enterDuePhase();
  void say(const std::string& line);
  void report(const Name& change) const;

  BossSettings settings_;
  BossStage stage_ = BossStage::Waiting;
  Ticks stageBeganAt_ = 0;
  Ticks stageLasts_ = 0;
  Ticks sawHeroAt_ = longAgo;
  bool waitsForCall_ = false;
  const std::string* line_ = nullptr;
  Ticks spokeAt_ = longAgo;
};

}  // namespace anabasis
