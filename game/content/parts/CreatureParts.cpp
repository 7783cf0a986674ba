#include "ai/tasks/AITaskComponent.hpp"
#include "ai/tokens/AITokenHolder.hpp"
#include "components/combat/AttackerComponent.hpp"
#include "components/combat/BossComponent.hpp"
#include "components/combat/ChainComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/movement/GaitComponent.hpp"
#include "components/npc/ProvokedComponent.hpp"
#include "components/perception/PerceptionComponent.hpp"
#include "content/Content.hpp"
#include "content/NPCFactory.hpp"
#include "content/definition/PartSettings.hpp"
#include "content/parts/AttacksPart.hpp"

namespace anabasis {
namespace {

void readHealth(const Value& value, DefinitionBuilder& builder) {
  HealthSettings health{.max = value.integer(1)};
  if (const Value* dying = builder.definition.source.find("mortality")) {
    Fields fields{*dying};
    health.safety = fields.duration("safety", health.safety);
    health.corpse = fields.duration("corpse", health.corpse);
    health.immortal = fields.boolean("immortal", health.immortal);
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
  std::vector<TaskMaker> makers;
  TaskList list;
  Faults faults;
  for (const Value& item : value.items()) {
    faults.attempt([&] {
      Fields fields{item};
      const TaskType& type =
          lookUp(builder.content.vocabulary().tasks, "task type", fields.required("type"));
      list.types.push_back(type.name);
      makers.push_back(
          type.read(fields, fields.integer("priority", type.defaultPriority, 0), builder));
      fields.finish();
    });
  }
  faults.throwIfAny();
  builder.publish(list);
  builder.definition.builders.emplace_back([makers](Entity& entity, const SpawnContext&) {
    auto& tasks = entity.add<AITaskComponent>();
    for (const TaskMaker& make : makers) {
      tasks.addTask(make());
    }
  });
}

void readBoss(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  std::vector<float> fractions;
  for (const Value& fraction : fields.items("phasesAt")) {
    fractions.push_back(fraction.number(0.0F, 1.0F));
  }
  fields.finish();
  builder.add<BossComponent>(fractions);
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

void readChain(const Value& value, DefinitionBuilder& builder) {
  builder.add<ChainComponent>(value.vec2(-50.0F, 50.0F));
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
      {"tasks", readTasks, {"movement", "sight"}, {}, {"attacks"}},
      {"boss", readBoss, {"health", "attacks"}},
      {"chain", readChain},
      {"npc", NPCFactory::readRecipe, {"tasks"}},
  };
}

}  // namespace anabasis
