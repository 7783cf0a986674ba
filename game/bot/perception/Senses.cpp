#include "bot/perception/Senses.hpp"

#include <algorithm>

namespace anabasis::bot {
namespace {

/// Either way. Small errors are far more common than this.
constexpr Ticks worstMisjudgement = toTicks(0.1F);

bool isUnpredictable(Role role) {
  return role == Role::Foe || role == Role::Bystander || role == Role::Missile;
}

Creature guessAt(const ActorView& actor, const KindFacts& facts) {
  // Creatures stop and turn, so it is carried on for only half of the time that has passed.
  const float drift = (actor.position.x - actor.previousPosition.x) * reactionTime / 2;
  const Appearance& look = actor.appearance;
  return {.id = actor.id,
          .label = actor.identity.label,
          .foot = actor.position + Vec2{std::clamp(drift, -0.8F, 0.8F), 0.0F},
          .size = actor.size,
          .health = look.health,
          .flies = facts.flies,
          .isCommitted = !look.warnings.empty() || look.poseRank == PoseRank::Stagger};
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

  std::vector<ActorView>& latest = memory_.emplace_back();
  std::erase_if(situation_.view.actors, [&](const ActorView& actor) {
    const Role role = kinds_.of(actor).role;
    if (actor.appearance.fixture.gate == GateState::Shut) {
      situation_.shutGates.push_back(Box::standingAt(actor.position, actor.size));
    }
    const bool heldBack = isUnpredictable(role);
    if (heldBack) {
      latest.push_back(actor);
    }
    return heldBack;
  });
  if (std::ssize(memory_) > reactionTime + 1) {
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
    situation_.foes.push_back(guessAt(actor, facts));
  } else if (actor.appearance.health > 0 && facts.role == Role::Bystander) {
    situation_.bystanders.push_back(guessAt(actor, facts));
  }
  const auto found = std::ranges::find(before, actor.id, &ActorView::id);
  const ActorView& earlier = found != before.end() ? *found : actor;
  const Ticks error = facts.role == Role::Foe ? misjudgementOf(actor, earlier) : 0;
  foresee(actor, reactionTime + error, map_, situation_.threats);
}

Ticks Senses::misjudgementOf(const ActorView& attacker, const ActorView& before) {
  Ticks& error = misjudgements_[attacker.identity.label];
  if (before.appearance.warnings.empty() && !attacker.appearance.warnings.empty()) {
    error = random_.between(-worstMisjudgement, 0);
    error += random_.between(0, worstMisjudgement);
  }
  return error;
}

}  // namespace anabasis::bot
