#pragma once

// What bot/senses/Bestiary.hpp offered of a kind's attacks. The bots now read it from each Warning.

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "bot/perception/KindCatalogue.hpp"
#include "components/attacks/LightningAttackComponent.hpp"
#include "components/attacks/RushAttackComponent.hpp"
#include "components/attacks/ShockwaveAttackComponent.hpp"
#include "components/attacks/ShotAttackComponent.hpp"
#include "components/attacks/SwoopAttackComponent.hpp"
#include "content/Inheritance.hpp"
#include "data/Spelling.hpp"

namespace anabasis::bot::compat {

struct AttackLore {
  Warning::Shape shape = Warning::Shape::Blow;
  float speed = 0.0F;
  Ticks strike = AttackSpec{}.strike;
};

struct Lore {
  Role role = Role::Scenery;
  bool flies = false;
  /// Longest strike first.
  std::vector<AttackLore> attacks;
  const Definition* definition = nullptr;

  AttackLore attackShowing(Warning::Shape shape) const {
    const auto found = std::ranges::find(attacks, shape, &AttackLore::shape);
    return found != attacks.end() ? *found : AttackLore{shape};
  }
};

struct Glimpse {
  const ActorView& actor;
  const ActorView& before;
  const Lore& lore;
  Ticks age = 0;
};

inline AttackLore loreOfAttack(const Value& attack) {
  using enum Warning::Shape;
  static const std::map<std::string, AttackLore> usual{
      {"melee", {Blow}},
      {"shockwave", {Ground, ShockwaveSettings{}.speed}},
      {"swoop", {Path, SwoopAttackComponent::usualSpeed}},
      {"charge", {Path, RushSettings{}.speed}},
      {"headbutt", {Path, RushSettings{}.speed}},
      {"shot", {Shot, ShotSettings{}.speed}},
      {"beam", {Beam}},
      {"gaze", {Gaze}},
      {"lightning", {Bolt, 0.0F, LightningSettings::flash}}};
  const Value* type = attack.find("type");
  const auto known = usual.find(type != nullptr ? lowerCase(type->text()) : "");
  AttackLore lore = known != usual.end() ? known->second : AttackLore{Mark};
  if (const Value* speed = attack.find("speed")) {
    lore.speed = speed->number();
  }
  if (const Value* strike = attack.find("strike"); strike != nullptr && lore.shape != Bolt) {
    lore.strike = strike->duration();
  }
  return lore;
}

inline Lore loreOf(const KindFacts& facts) {
  Lore lore{facts.role, facts.flies, {}, facts.definition};
  const Value* attacks =
      facts.definition != nullptr ? facts.definition->source.find("attacks") : nullptr;
  if (attacks == nullptr) {
    return lore;
  }
  for (const Value& attack : attacks->members()) {
    lore.attacks.push_back(loreOfAttack(attack));
    if (const Value* phases = attack.find("phases")) {
      for (const Value& changes : phases->items()) {
        lore.attacks.push_back(loreOfAttack(layOver(attack, changes)));
      }
    }
  }
  std::ranges::stable_sort(lore.attacks, std::greater{}, &AttackLore::strike);
  return lore;
}

class Bestiary : public KindCatalogue {
 public:
  using KindCatalogue::KindCatalogue;

  const Lore& of(const ActorView& actor) const {
    const KindFacts& facts = KindCatalogue::of(actor);
    const auto [entry, isNew] = known_.try_emplace(&facts);
    if (isNew) {
      entry->second = loreOf(facts);
    }
    return entry->second;
  }

 private:
  mutable std::map<const KindFacts*, Lore> known_;
};

}  // namespace anabasis::bot::compat
