#include "bot/perception/KindCatalogue.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "components/attacks/LightningAttackComponent.hpp"
#include "components/attacks/RushAttackComponent.hpp"
#include "components/attacks/ShockwaveAttackComponent.hpp"
#include "components/attacks/ShotAttackComponent.hpp"
#include "content/Inheritance.hpp"
#include "data/Spelling.hpp"
#include "routes/model/LevelModel.hpp"

namespace anabasis::bot {
namespace {

struct KnownAttack {
  std::string type;
  AttackLore usual;
};

AttackLore learnAttack(const Value& attack) {
  using Shape = Warning::Shape;
  static const std::array<KnownAttack, 10> known{{
      {"melee", {Shape::Blow}},
      {"shockwave", {Shape::Ground, ShockwaveSettings{}.speed}},
      {"swoop", {Shape::Path, RushSettings{}.speed}},
      {"charge", {Shape::Path, RushSettings{}.speed}},
      {"headbutt", {Shape::Path, RushSettings{}.speed}},
      {"shot", {Shape::Shot, ShotSettings{}.speed}},
      {"beam", {Shape::Beam}},
      {"gaze", {Shape::Gaze}},
      {"lightning", {Shape::Bolt, 0.0F, LightningSettings::flash}},
      {"lob", {Shape::Mark}},
  }};
  const Value* type = attack.find("type");
  AttackLore facts{Shape::Mark};
  for (const KnownAttack& each : known) {
    if (type != nullptr && lowerCase(type->text()) == each.type) {
      facts = each.usual;
    }
  }
  if (const Value* speed = attack.find("speed")) {
    facts.speed = speed->number();
  }
  if (const Value* strike = attack.find("strike");
      strike != nullptr && facts.shape != Shape::Bolt) {
    facts.strike = strike->duration();
  }
  return facts;
}

std::vector<AttackLore> learnAttacks(const Definition& definition) {
  std::vector<AttackLore> attacks;
  if (const Value* all = definition.source.find("attacks")) {
    for (const Value& attack : all->members()) {
      attacks.push_back(learnAttack(attack));
      if (const Value* phases = attack.find("phases")) {
        for (const Value& changes : phases->items()) {
          attacks.push_back(learnAttack(layOver(attack, changes)));
        }
      }
    }
  }
  // Of two that look alike, it is safer to expect the one that lasts longer.
  std::ranges::stable_sort(attacks, std::greater{}, &AttackLore::strike);
  return attacks;
}

Role roleOf(const Definition& definition) {
  if (definition.has("movement")) {
    const bool hostile = definition.has("attacks") && definition.has("health");
    return hostile && !definition.has("npc") ? Role::Foe : Role::Bystander;
  }
  if (definition.has("gate")) {
    return Role::Gate;
  }
  if (definition.has("pickup")) {
    return Role::Pickup;
  }
  if (const std::string role = routes::markerRoleOf(definition); !role.empty()) {
    if (role == "checkpoint") {
      return Role::Checkpoint;
    }
    return role == "exit" ? Role::Exit : Role::Scenery;
  }
  return definition.has("health") && !definition.has("hero") ? Role::Breakable : Role::Scenery;
}

}  // namespace

AttackLore KindFacts::attackShowing(Warning::Shape shape) const {
  const auto found = std::ranges::find(attacks, shape, &AttackLore::shape);
  return found != attacks.end() ? *found : AttackLore{shape};
}

KindCatalogue::KindCatalogue(const Content& content, const Level& level) {
  for (const auto& [kind, definition] : content.definitions()) {
    kinds_.emplace(definition->identity.kind.hash(), factsOf(*definition));
  }
  for (const Spawn& spawn : level.spawns) {
    spawns_.emplace(spawn.label.hash(), factsOf(*spawn.definition));
  }
}

const KindFacts& KindCatalogue::of(const ActorView& actor) const {
  const auto kind = kinds_.find(actor.identity.kind.hash());
  if (kind == kinds_.end()) {
    return actor.identity.kind == "projectile" ? missile_ : scenery_;
  }
  const auto spawn = spawns_.find(actor.identity.label.hash());
  return spawn != spawns_.end() ? spawn->second : kind->second;
}

KindFacts factsOf(const Definition& definition) {
  const Value* flies = settingOf(definition, "movement", "flies");
  return {.role = roleOf(definition),
          .flies = flies != nullptr && flies->boolean(),
          .attacks = learnAttacks(definition),
          .definition = &definition};
}

const Value* settingOf(const Definition& definition, std::string_view part, std::string_view key) {
  const Value* found = definition.source.find(part);
  return found != nullptr ? found->find(key) : nullptr;
}

}  // namespace anabasis::bot
