#include "components/combat/BossComponent.hpp"

#include <algorithm>

#include "ai/tasks/AITaskComponent.hpp"
#include "components/combat/AttackerComponent.hpp"
#include "components/combat/ProjectileComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/perception/PerceptionComponent.hpp"
#include "entities/LifeEvents.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void BossComponent::create() {
  entity().get<AttackerComponent>().keepOutOfCrowds();
  entity().get<HealthComponent>().addDefence(*this);
  entity().events().on(events::hurt, [this] { enterDuePhase(); });
  entity().events().on(events::died, [this] {
    enter(BossStage::Defeated);
    say(settings_.lastWords);
    report("defeated");
    scene().forEach<ProjectileComponent>(
        [this](ProjectileComponent& missile) { missile.fizzleIfSentBy(entity().label()); });
    entity().cue("bossDefeat", entity().identity().figure);
  });
}

int BossComponent::phase() const {
  return entity().get<AttackerComponent>().bossPhase();
}

bool BossComponent::isHeld() const {
  return stage_ == BossStage::Entrance || stage_ == BossStage::Interlude ||
         (stage_ == BossStage::Waiting && settings_.entrance > 0);
}

void BossComponent::begin(bool isRetry) {
  constexpr Ticks shortEntrance = toTicks(0.8F);
  if (stage_ != BossStage::Waiting) {
    return;
  }
  report("began");
  if (settings_.entrance == 0) {
    enter(BossStage::Fighting);
    return;
  }
  enter(BossStage::Entrance,
        isRetry ? std::min(settings_.entrance, shortEntrance) : settings_.entrance);
  entity().faceTowards(scene().hero()->position());
  entity().cue("bossEntrance", entity().identity().figure);
  if (!isRetry) {
    say(settings_.greeting);
  }
}

void BossComponent::skipEntrance() {
  if (stage_ == BossStage::Entrance) {
    enter(BossStage::Fighting);
  }
}

void BossComponent::update(Phase /*phase*/) {
  auto& perception = entity().get<PerceptionComponent>();
  const float reach =
      std::max(perception.noticeRange(false), isEngaged() ? 2 * perception.settings().view : 0.0F);
  const bool notices =
      perception.targetWithin(reach) && (perception.isLockedOn() || perception.hasLineOfSight());
  if (notices && !waitsForCall_) {
    begin(false);
  }
  if (notices && !(stage_ == BossStage::Waiting && isHeld()) &&
      !entity().get<HealthComponent>().isFinished()) {
    sawHeroAt_ = time().now();
  }
  if (stageLasts_ > 0 && time().since(stageBeganAt_) >= stageLasts_) {
    enter(BossStage::Fighting);
  }
  if (auto* brain = entity().find<AITaskComponent>()) {
    brain->setSuspended(isHeld());
  }
}

HitResult BossComponent::intercept(const Hit& /*hit*/) {
  if (!isHeld()) {
    return HitResult::Landed;
  }
  entity().get<PerceptionComponent>().alert();
  return HitResult::Missed;
}

void BossComponent::enter(BossStage stage, Ticks lasts) {
  stage_ = stage;
  stageBeganAt_ = time().now();
  stageLasts_ = lasts;
}

void BossComponent::enterDuePhase() {
  const auto& health = entity().get<HealthComponent>();
  const float left = static_cast<float>(health.current()) / static_cast<float>(health.max());
  const auto due = static_cast<int>(std::ranges::count_if(
      settings_.phasesAt, [left](float fraction) { return left <= fraction; }));
  auto& attacker = entity().get<AttackerComponent>();
  if (due <= attacker.bossPhase() || !health.isAlive()) {
    return;
  }
  attacker.setBossPhase(due);
  if (settings_.interlude > 0) {
    attacker.reset();
    enter(BossStage::Interlude, settings_.interlude);
  }
  if (const auto index = static_cast<std::size_t>(due - 1); index < settings_.phaseLines.size()) {
    say(settings_.phaseLines[index]);
  }
  report("phase");
  entity().cue("phase", entity().identity().figure);
  entity().events().trigger(events::bossPhaseBegan, due);
}

void BossComponent::say(const std::string& line) {
  line_ = &line;
  spokeAt_ = time().now();
}

void BossComponent::report(const Name& change) const {
  scene().record(journal::BossChanged{entity().label(), change, phase() + 1});
}

void BossComponent::describe(Appearance& appearance) const {
  constexpr Ticks timeToRead = toTicks(3.0F);
  appearance.untouchable = isHeld();
  if (stageLasts_ > 0) {
    appearance.overlay = {};
    appearance.offer(PoseRank::Stagger, stage_ == BossStage::Entrance ? "entrance" : "phase",
                     progress());
  }
  if (line_ != nullptr && !line_->empty() &&
      (time().since(spokeAt_) < timeToRead || stage_ == BossStage::Defeated)) {
    appearance.speech = *line_;
  }
}

}  // namespace anabasis
