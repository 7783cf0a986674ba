#include <fmt/format.h>

#include "ai/tasks/AITaskComponent.hpp"
#include "ai/tokens/AITokenHolder.hpp"
#include "components/behavior/MemoryComponent.hpp"
#include "components/combat/AttackerComponent.hpp"
#include "components/combat/ShieldComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/movement/GaitComponent.hpp"
#include "components/npc/ProvokedComponent.hpp"
#include "components/perception/PerceptionComponent.hpp"
#include "content/Content.hpp"
#include "content/NPCFactory.hpp"
#include "content/definition/PartSettings.hpp"
#include "content/parts/AttacksPart.hpp"
#include "content/parts/BossParts.hpp"
#include "content/parts/CreatureTrees.hpp"

namespace anabasis {
namespace {

void readHealth(const Value& value, DefinitionBuilder& builder) {
  HealthSettings health{.max = value.integer(1)};
  if (const Value* dying = builder.definition.source.find("mortality")) {
    Fields fields{*dying};
    health.safety = fields.duration("safety", health.safety);
    health.corpse = fields.duration("corpse", health.corpse);
    health.immortal = fields.boolean("immortal", health.immortal);
    health.remains = fields.boolean("remains", health.remains);
    fields.finish();
  }
  builder.add<HealthComponent>(builder.publish(health));
}

void readMovement(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  MovementSettings movement;
  movement.walkSpeed = fields.number("walk", movement.walkSpeed, 0.0F, 30.0F);
  movement.runSpeed = fields.number("run", movement.runSpeed, 0.0F, 30.0F);
  movement.lightness = fields.number("lightness", movement.lightness, 0.0F, 3.0F);
  movement.flies = fields.boolean("flies", movement.flies);
  movement.altitude = fields.number("altitude", movement.altitude, 0.0F, 5.0F);
  movement.turnTime = fields.duration("turn", movement.turnTime);
  movement.takesHeight = fields.boolean("takesHeight", movement.takesHeight);
  fields.finish();
  builder.publish(movement);
  builder.definition.builders.emplace_back([movement](Entity& entity, const SpawnContext& context) {
    entity.add<PhysicsComponent>();
    entity.add<PhysicsMovementComponent>(movement, context.crowd);
    entity.add<GaitComponent>();
  });
}

void readSight(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  SightSettings sight;
  sight.view = fields.number("view", sight.view, 0.0F, 200.0F);
  sight.giveUp = fields.number("giveUp", sight.view + 2.0F, sight.view, 300.0F);
  sight.throughCracks = fields.boolean("throughCracks", false);
  fields.finish();
  builder.add<PerceptionComponent>(builder.publish(sight));
}

void readTokenHolder(const Value& value, DefinitionBuilder& builder) {
  using Choice = TokenHolderSettings::VictimChoice;
  Fields fields{value};
  TokenHolderSettings holder;
  holder.priority = fields.integer("priority", holder.priority);
  holder.allowsPreemption = fields.boolean("preemption", holder.allowsPreemption);
  if (const Value* victim = fields.optional("victim")) {
    holder.victimChoice =
        victim->choice<Choice>("choice", {{"first", Choice::First}, {"random", Choice::Random}});
  }
  fields.finish();
  builder.add<AITokenHolder>(builder.publish(holder));
}

void readProvoked(const Value& value, DefinitionBuilder& builder) {
  using Attacks = ProvokedComponent::Attacks;
  Fields fields{value};
  const Ticks calmsAfter = fields.required("calmsAfter").duration();
  const bool repeats = fields.boolean("repeats", false);
  fields.finish();
  builder.add<ProvokedComponent>(calmsAfter, repeats ? Attacks::Repeatedly : Attacks::OncePerFight);
}

void readTasks(const Value& value, DefinitionBuilder& builder) {
  std::vector<std::pair<TaskMaker, std::shared_ptr<const EntityCondition>>> makers;
  TaskList list;
  Faults faults;
  for (const Value& item : value.items()) {
    faults.attempt([&] {
      Fields fields{item};
      const TaskType& type =
          lookUp(builder.content.vocabulary().tasks, "task type", fields.required("type"));
      list.types.push_back(type.name);
      auto when = readWhen(fields.optional("when"), builder);
      makers.emplace_back(
          type.read(fields, fields.integer("priority", type.defaultPriority, 0), builder),
          std::move(when));
      fields.finish();
    });
  }
  faults.throwIfAny();
  builder.publish(list);
  builder.definition.builders.emplace_back([makers](Entity& entity, const SpawnContext&) {
    auto& tasks = entity.add<AITaskComponent>();
    for (const auto& [make, when] : makers) {
      tasks.addTask(make(), when);
    }
  });
}

void readMemoryPart(const Value& value, DefinitionBuilder& builder) {
  constexpr std::size_t most = 32;
  if (value.members().size() > most) {
    value.fail(fmt::format("a creature has at most {} memories", most));
  }
  MemorySettings memory;
  for (const Value& slot : value.members()) {
    const bool isBoolean = slot.is(Value::Type::Boolean);
    memory.slots.push_back({shortKeyOf(slot), isBoolean,
                            isBoolean ? static_cast<int>(slot.boolean()) : slot.integer()});
  }
  builder.add<MemoryComponent>(builder.publish(memory));
}

void readCreatureShield(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  CreatureShieldSettings shield;
  shield.covers = {fields.boolean("front", shield.covers.front),
                   fields.boolean("above", shield.covers.above)};
  shield.strength = fields.integer("strength", shield.strength, 0);
  shield.mendsAfter = fields.duration("mendsAfter", shield.mendsAfter);
  shield.when = readWhen(fields.optional("when"), builder);
  fields.finish();
  builder.add<ShieldComponent>(builder.publish(shield));
}

void readExtraDamage(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  PerDifficulty<int> extra;
  for (std::size_t index = 0; index < difficultyNames.size(); ++index) {
    extra.figures.at(index) = fields.integer(difficultyNames.at(index), 0, -100'000, 100'000);
  }
  fields.finish();
  builder.definition.builders.emplace_back([extra](Entity& entity, const SpawnContext& context) {
    if (auto* attacker = entity.find<AttackerComponent>()) {
      attacker->setExtraDamage(extra[context.difficulty]);
    }
  });
}

}  // namespace

std::vector<PartType> creatureParts() {
  return {
      {"health", readHealth},
      // It has no component of its own: readHealth() reads it.
      {"mortality", [](const Value&, DefinitionBuilder&) {}, {"health"}},
      {"movement", readMovement},
      {"sight", readSight},
      navigationPart(),
      {"tokens", readTokenHolder},
      {"provoked", readProvoked, {"health"}},
      {"attacks", readAttacks, {"movement", "sight", "tokens"}},
      {"extraDamage", readExtraDamage},
      {"memory", readMemoryPart},
      {"shield", readCreatureShield, {"health", "attacks"}, {}, {"memory"}},
      {"tasks", readTasks, {"movement", "sight"}, {}, {"attacks", "memory"}},
      {"boss", readBoss, {"health", "attacks"}},
      {"chain", readChain},
      {"npc", NPCFactory::readRecipe, {"tasks"}},
  };
}

}  // namespace anabasis
