#include "bot/perception/Senses.hpp"

#include <algorithm>
#include <span>

namespace anabasis::bot {
namespace {

/// Either way. Small errors are far more common than this.
constexpr Ticks worstMisjudgement = toTicks(0.1F);

bool isUnpredictable(Role role) {
  return role == Role::Foe || role == Role::Bystander || role == Role::Missile ||
         role == Role::Trap;
}

Creature guessAt(const ActorView& actor, const KindFacts& facts, Ticks reaction) {
  // Creatures stop and turn, so it is carried on for only half of the time that has passed.
  const float drift =
      (actor.position.x - actor.previousPosition.x) * static_cast<float>(reaction) / 2;
  const Appearance& look = actor.appearance;
  return {.id = actor.id,
          .label = actor.identity.label,
          .foot = actor.position + Vec2{std::clamp(drift, -0.8F, 0.8F), 0.0F},
          .size = actor.size,
          .health = look.health,
          .flies = facts.flies,
          .isCommitted =
              !look.warnings.empty() || (look.poseRank == PoseRank::Stagger && !look.untouchable),
          .facing = actor.facing,
          .guard = look.guard,
          .isUntouchable = look.untouchable};
}

}  // namespace

const Situation& Senses::perceive(const View& view) {
  ++situation_.now;
  situation_.view = view;
  situation_.hero = *view.find(view.hero.id);
  situation_.foes.clear();
  situation_.bystanders.clear();
  situation_.threats.clear();
  situation_.shutGates.clear();
  situation_.isPressed = false;

  std::vector<ActorView>& latest = memory_.emplace_back();
  std::erase_if(situation_.view.actors, [&](const ActorView& actor) {
    const Role role = kinds_.of(actor).role;
    if (actor.appearance.fixture.gate == GateState::Shut) {
      situation_.shutGates.push_back(Box::standingAt(actor.position, actor.size));
    }
    const FixtureFacts& fixture = actor.appearance.fixture;
    situation_.isPressed = situation_.isPressed || fixture.isRising || fixture.timeLeft;
    const bool heldBack = isUnpredictable(role);
    if (heldBack) {
      latest.push_back(actor);
    }
    return heldBack;
  });
  if (std::ssize(memory_) > reflexes_.reaction + 1) {
    for (const ActorView& actor : memory_[1]) {
      interpret(actor, memory_[0]);
    }
    memory_.pop_front();
  }
  return situation_;
}

void Senses::interpret(const ActorView& actor, const std::vector<ActorView>& before) {
  const KindFacts& facts = kinds_.of(actor);
  situation_.view.actors.push_back(actor);
  if (actor.appearance.health > 0 && facts.role == Role::Foe) {
    situation_.foes.push_back(guessAt(actor, facts, reflexes_.reaction));
  } else if (actor.appearance.health > 0 && facts.role == Role::Bystander) {
    situation_.bystanders.push_back(guessAt(actor, facts, reflexes_.reaction));
  }
  const auto found = std::ranges::find(before, actor.id, &ActorView::id);
  const ActorView& earlier = found != before.end() ? *found : actor;
  const Reading reading = facts.role == Role::Foe || facts.role == Role::Trap
                              ? readingOfAttacker(actor, earlier)
                              : Reading{.isMissed = missesMissile(actor, found == before.end())};
  if (reading.isMissed) {
    return;
  }
  const std::size_t known = situation_.threats.size();
  foresee(actor, reflexes_.reaction + reading.error, map_, situation_.threats);
  for (Threat& threat : std::span{situation_.threats}.subspan(known)) {
    threat.mayBeParried = reflexes_.parries;
  }
}

Senses::Reading Senses::readingOfAttacker(const ActorView& attacker, const ActorView& before) {
  Reading& reading = readings_[attacker.identity.label];
  if (before.appearance.warnings.empty() && !attacker.appearance.warnings.empty()) {
    reading.error = random_.between(-worstMisjudgement, 0);
    reading.error += random_.between(0, worstMisjudgement);
    reading.isMissed = lapseRandom_.chance(reflexes_.lapses);
  }
  return reading;
}

bool Senses::missesMissile(const ActorView& missile, bool isNew) {
  const std::optional<MissileFacts>& facts = missile.appearance.missile;
  if (isNew && facts && readings_[facts->sender].isMissed) {
    std::erase_if(missedMissiles_, [this](EntityId id) {
      return std::ranges::count(memory_[1], id, &ActorView::id) == 0;
    });
    missedMissiles_.push_back(missile.id);
  }
  return std::ranges::count(missedMissiles_, missile.id) > 0;
}

}  // namespace anabasis::bot
