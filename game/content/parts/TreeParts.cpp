#include "content/parts/TreeParts.hpp"

#include "components/behavior/BehaviorTreeTask.hpp"
#include "components/behavior/FearComponent.hpp"
#include "components/behavior/HungerComponent.hpp"
#include "components/behavior/LabourComponent.hpp"
#include "components/behavior/RageComponent.hpp"
#include "components/behavior/VigilanceComponent.hpp"
#include "content/Content.hpp"
#include "content/parts/CreatureTrees.hpp"

namespace anabasis {
namespace {

void readActing(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  builder.addActing(fields.duration("cryLasts", DefinitionBuilder::usualCryLasts));
  fields.finish();
}

void readVigilance(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  VigilanceSettings vigilance;
  vigilance.beat = fields.number("beat", vigilance.beat, 0.0F, 100.0F);
  vigilance.overlooks = fields.number("overlooks", vigilance.overlooks, 0.0F, 100.0F);
  vigilance.voice = fields.number("voice", vigilance.voice, 0.0F, 100.0F);
  vigilance.forgets = fields.duration("forgets", vigilance.forgets, 0.1F);
  fields.finish();
  builder.add<VigilanceComponent>(vigilance);
}

void readRage(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  RageSettings rage;
  rage.lasts = fields.duration("lasts", rage.lasts, 0.1F);
  rage.cooldown = fields.duration("cooldown", rage.cooldown);
  rage.haste = fields.number("haste", rage.haste, 1.0F, 3.0F);
  fields.finish();
  builder.add<RageComponent>(rage);
}

void readFear(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  FearSettings fear;
  fear.radius = fields.number("radius", fear.radius, 0.0F, 100.0F);
  fear.safeDistance = fields.number("safeDistance", fear.safeDistance, 1.0F, 100.0F);
  fear.calmsAfter = fields.duration("calmsAfter", fear.calmsAfter, 0.1F);
  fields.finish();
  builder.add<FearComponent>(fear);
}

void readHunger(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  HungerSettings hunger{builder.content.fileNamed("objects", "object", fields.required("food"))};
  hunger.rises = fields.duration("rises", hunger.rises, 0.1F);
  hunger.meal = fields.duration("meal", hunger.meal, 0.1F);
  fields.finish();
  builder.add<HungerComponent>(hunger);
}

void readLabour(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  const Name site = builder.content.fileNamed("objects", "object", fields.required("site"));
  builder.add<LabourComponent>(site, fields.required("tool").name());
  fields.finish();
}

}  // namespace

std::vector<PartType> treeParts() {
  return {
      {"acting", readActing, {"movement"}},
      {"vigilance", readVigilance, {"sight"}},
      {"rage", readRage, {"movement"}},
      {"fear", readFear},
      {"hunger", readHunger},
      {"labour", readLabour},
  };
}

TaskMaker readBehaviorTreeTask(Fields& fields, int priority, const DefinitionBuilder& builder) {
  BehaviorTreeTask::Options options;
  options.name = fields.name("name", options.name);
  options.yields = fields.boolean("yields", options.yields);
  return [priority, options, tree = readCreatureTree(fields.required("tree"), builder)] {
    return std::make_unique<BehaviorTreeTask>(priority, tree, options);
  };
}

TaskType moveTaskType(const std::string& leaf, int defaultPriority) {
  return {leaf, defaultPriority,
          [leaf](Fields& fields, int priority, const DefinitionBuilder& builder) -> TaskMaker {
            const BehaviorTreeTask::Options options{fields.name("name", Name{leaf}), true};
            return [priority, options,
                    tree = readMoveAsTree(leaf, fields, {"type", "priority", "when"}, builder)] {
              return std::make_unique<BehaviorTreeTask>(priority, tree, options);
            };
          }};
}

}  // namespace anabasis
