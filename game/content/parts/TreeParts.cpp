#include "content/parts/TreeParts.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "components/behavior/ActingComponent.hpp"
#include "components/behavior/BehaviorTreeTask.hpp"
#include "components/behavior/FearComponent.hpp"
#include "components/behavior/HungerComponent.hpp"
#include "components/behavior/LabourComponent.hpp"
#include "components/behavior/RageComponent.hpp"
#include "components/behavior/VigilanceComponent.hpp"
#include "content/Content.hpp"
#include "data/Spelling.hpp"

namespace anabasis {
namespace {

void readActing(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  builder.add<ActingComponent>(fields.duration("cryLasts", toTicks(1.3F)));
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

void checkTreeNeeds(const TreeNeeds& needs, const DefinitionBuilder& builder) {
  const std::string_view kind = builder.definition.identity.kind.text();
  std::vector<std::string> answered;
  for (const DefinitionBuilder::Attack& attack : builder.attacks) {
    answered.emplace_back(attack.spec.event.text());
  }
  Faults faults;
  for (const auto& [part, leaf] : needs.parts) {
    if (!builder.definition.has(part)) {
      faults.add(leaf, fmt::format(R"(this leaf needs "{}", which "{}" lacks)", part, kind));
    }
  }
  for (const auto& [event, leaf] : needs.attacks) {
    if (std::ranges::count(answered, event) == 0) {
      faults.add(leaf, fmt::format(R"(no attack of "{}" listens to this leaf: {})", kind,
                                   unknownName("event", event, answered)));
    }
  }
  faults.throwIfAny();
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
  const LoadedTree& loaded = builder.content.treeNamed(fields.required("tree"));
  checkTreeNeeds(loaded.needs, builder);
  return
      [priority, tree = loaded.tree] { return std::make_unique<BehaviorTreeTask>(priority, tree); };
}

}  // namespace anabasis
