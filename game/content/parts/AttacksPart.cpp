#include "content/parts/AttacksPart.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "components/combat/AttackerComponent.hpp"
#include "content/Content.hpp"
#include "content/Inheritance.hpp"
#include "content/definition/PartSettings.hpp"

namespace anabasis {
namespace {

AttackSpec readCommonKeys(Fields& fields, AttackSpec spec, const Content& content) {
  if (const Value* event = fields.optional("event")) {
    spec.event = readShortName(*event);
  }
  if (const Value* tag = fields.optional("token")) {
    spec.tag = content.tagNamed(*tag);
  }
  spec.taskName = fields.name("taskName");
  spec.range = fields.required("range").number(0.1F, 100.0F);
  spec.damage = fields.integer("damage", spec.damage, 0, 100'000);
  spec.knockback = fields.number("knockback", spec.knockback, 0.0F, 40.0F);
  spec.blockable = fields.boolean("blockable", spec.blockable);
  spec.abandons = fields.boolean("abandons", spec.abandons);
  spec.claim = fields.duration("claim", spec.claim);
  spec.windup = fields.duration("windup", spec.windup, shortestWindupSeconds);
  spec.aimLock = fields.duration("aimLock", spec.aimLock, shortestAimLockSeconds);
  spec.strike = fields.duration("strike", spec.strike);
  spec.recovery = fields.duration("recovery", spec.recovery);
  spec.cooldown = fields.duration("cooldown", spec.cooldown);
  spec.parryStagger = fields.duration("parryStagger", spec.parryStagger);
  spec.projectile = fields.name("projectile", spec.projectile);
  spec.look = fields.name("look", spec.look);
  return spec;
}

/// An attack that outlasts the lease would be cancelled every time.
void checkAgainstItsToken(const AttackSpec& spec, Ticks length, const Value& form,
                          const Content& content) {
  const Ticks lease = content.leaseOf(spec.tag);
  if (lease == 0) {
    form.fail(fmt::format(R"(no file in tokens/ defines its token, "{}")", spec.tag.text()));
  }
  if (length >= lease) {
    form.fail(fmt::format(R"(this attack takes {:g} s, but the "lease" of {} ends after {:g} s)",
                          toSeconds(length), spec.tag.text(), toSeconds(lease)));
  }
}

/// Reads an attack or, with `first`, a later blow of that attack's combo.
AttackSpec readBlow(const Value& form, const Name& name, std::optional<int> bossPhase,
                    const AttackSpec* first, DefinitionBuilder& builder) {
  Fields fields{form};
  const AttackType& type =
      lookUp(builder.content.vocabulary().attacks, "attack type", fields.required("type"));
  AttackSpec spec = readCommonKeys(fields, type.defaults, builder.content);
  spec.name = name;
  spec.bossPhase = bossPhase;
  if (first != nullptr) {
    // There must be a moment in which the token can be stolen.
    constexpr Ticks shortestGap = toTicks(0.1F);
    const Value* ownName = fields.optional("name");
    spec.name = ownName != nullptr ? readShortName(*ownName) : name;
    spec.follows = first->name;
    spec.event = first->event;
    spec.tag = first->tag;
    spec.cooldown = first->cooldown;
    spec.claim = std::max(spec.claim, shortestGap);
    spec.abandons = false;
  }
  const Value* clip = fields.optional("clip");
  spec.clip = clip != nullptr ? readShortName(*clip) : spec.name;
  builder.definition.builders.push_back(type.read(fields, spec));
  fields.optional("phases");
  fields.optional("combo");
  fields.finish();

  for (const DefinitionBuilder::Attack& other : builder.attacks) {
    if (first == nullptr && other.spec.follows.empty() && other.spec.event == spec.event &&
        (other.spec.range != spec.range || (type.name == "charge" && other.spec.name != name))) {
      form.fail(fmt::format(R"(the task for "{}" has one range and one charge, but "{}" answers )"
                            R"(that event too; give this attack its own "event")",
                            spec.event.text(), other.spec.name.text()));
    }
  }
  builder.attacks.push_back({type.name, spec});
  return spec;
}

/// A later blow is the first with its changes. One of another type keeps only the range and damage.
Value laterBlow(const Value& first, const Value& changes) {
  const Value* type = changes.find("type");
  Value base = first;
  if (type != nullptr && type->text() != first.find("type")->text()) {
    for (const Value& member : first.members()) {
      if (member.key() != "range" && member.key() != "damage") {
        base.erase(member.key());
      }
    }
  }
  return layOver(base, changes);
}

Ticks lengthOf(const AttackSpec& spec) {
  return spec.claim + spec.windup + std::max(spec.strike, 1) + spec.recovery;
}

void readAttackForm(const Value& form, const Name& name, std::optional<int> bossPhase,
                    DefinitionBuilder& builder) {
  const AttackSpec first = readBlow(form, name, bossPhase, nullptr, builder);
  Ticks length = lengthOf(first);
  for (const Value& changes : Fields{form}.items("combo")) {
    length += lengthOf(readBlow(laterBlow(form, changes), name, bossPhase, &first, builder));
  }
  checkAgainstItsToken(first, length, form, builder.content);
}

/// An attack with "phases" becomes one attack for each phase of the boss fight.
void readAttack(const Value& attack, DefinitionBuilder& builder) {
  const Name name = shortKeyOf(attack);
  const Value* phases = attack.find("phases");
  if (phases == nullptr) {
    readAttackForm(attack, name, std::nullopt, builder);
    return;
  }
  const Value* boss = builder.definition.source.find("boss");
  const Value* fractions = boss != nullptr ? boss->find("phasesAt") : nullptr;
  const std::size_t count = fractions != nullptr ? fractions->items().size() + 1 : 1;
  if (phases->items().size() != count) {
    phases->fail(fmt::format(
        R"("phases" must have {} entries: one more than the boss's "phasesAt")", count));
  }
  int phase = 0;
  for (const Value& changes : phases->items()) {
    readAttackForm(layOver(attack, changes), name, phase++, builder);
  }
}

}  // namespace

void readAttacks(const Value& attacks, DefinitionBuilder& builder) {
  builder.add<AttackerComponent>();
  Faults faults;
  for (const Value& attack : attacks.members()) {
    faults.attempt([&] { readAttack(attack, builder); });
  }
  faults.throwIfAny();
  AttackList list;
  for (const DefinitionBuilder::Attack& attack : builder.attacks) {
    list.attacks.push_back(attack.spec);
  }
  builder.publish(std::move(list));
}

}  // namespace anabasis
