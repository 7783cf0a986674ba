#include <fmt/format.h>

#include "components/TaskEvents.hpp"
#include "components/behavior/leaves/Fighting.hpp"
#include "components/behavior/leaves/Guarding.hpp"
#include "components/behavior/leaves/Living.hpp"
#include "components/behavior/leaves/Moves.hpp"
#include "content/definition/FactClauses.hpp"
#include "content/definition/TreeWords.hpp"

namespace anabasis {
namespace {

using LeafPtr = std::unique_ptr<const TreeAction>;
using leaves::Staging;

/// The keys that every leaf takes.
Staging readStaging(Fields& fields, const Staging& defaults) {
  constexpr std::size_t longestCry = 120;
  Staging staging{fields.name("gait", defaults.gait), fields.name("pose", defaults.pose),
                  fields.name("cue"), fields.text("cry")};
  if (staging.cry.size() > longestCry) {
    fields.required("cry").fail(fmt::format("a cry must be at most {} bytes long", longestCry));
  }
  return staging;
}

template <class Type, class... Arguments>
auto plainLeaf(const Staging& defaults = {}, Arguments... arguments) {
  return [=](Fields& fields, TreeNeeds& /*needs*/) -> LeafPtr {
    return std::make_unique<Type>(readStaging(fields, defaults), arguments...);
  };
}

template <class Type>
auto gestureLeaf(const Name& pose) {
  return [=](Fields& fields, TreeNeeds& /*needs*/) -> LeafPtr {
    return std::make_unique<Type>(readStaging(fields, {.pose = pose}),
                                  fields.duration("time", ticksPerSecond));
  };
}

template <class Type>
auto toilLeaf(const Name& pose) {
  return [=](Fields& fields, TreeNeeds& /*needs*/) -> LeafPtr {
    const Ticks duration = fields.duration("stroke", ticksPerSecond, 0.1F);
    const Ticks landsAt = fields.duration("landsAt", duration / 2) % duration;
    const leaves::Toil::Stroke stroke{duration, fields.name("strokeCue", pose), landsAt};
    return std::make_unique<Type>(readStaging(fields, {.pose = pose}), stroke);
  };
}

LeafPtr readAttackLeaf(Fields& fields, TreeNeeds& needs) {
  leaves::Attack::Choice choice{.name = fields.name("name")};
  if (choice.name.empty()) {
    choice.event = fields.name("event", events::meleeAttack.name);
    needs.attacks.push_back({std::string{choice.event.text()}, fields.object().place()});
  } else {
    needs.attackNames.push_back({std::string{choice.name.text()}, fields.object().place()});
  }
  choice.waits = fields.boolean("waits", choice.name.empty());
  return std::make_unique<leaves::Attack>(readStaging(fields, {"walk", "threaten"}), choice);
}

LeafPtr readKeepRange(Fields& fields, TreeNeeds& /*needs*/) {
  leaves::KeepRange::Band band{.from = fields.required("from").number(0.0F, 100.0F)};
  band.to = fields.required("to").number(band.from, 100.0F);
  band.facesHero = fields.boolean("facesHero", false);
  if (const Value* altitude = fields.optional("altitude")) {
    band.altitude = altitude->number(0.0F, 10.0F);
  }
  return std::make_unique<leaves::KeepRange>(readStaging(fields, {"run", "threaten"}), band);
}

Name readKindFor(TreeNeeds& needs, const Value* kind) {
  if (kind == nullptr) {
    return {};
  }
  needs.kinds.push_back(*kind);
  return kind->name();
}

LeafPtr readLeap(Fields& fields, TreeNeeds& needs) {
  using Side = leaves::LeapTo::Side;
  leaves::LeapTo::Aim aim{.distance = fields.required("distance").number(0.0F, 30.0F)};
  if (const Value* side = fields.optional("side")) {
    aim.side = side->choice<Side>(
        "side", {{"either", Side::Either}, {"near", Side::Near}, {"over", Side::Over}});
  }
  aim.onto = readKindFor(needs, fields.optional("onto"));
  aim.height = fields.number("height", aim.height, 0.1F, 12.0F);
  aim.blinks = fields.boolean("blink", false);
  aim.crouch = fields.duration("crouch", toTicks(0.25F));
  aim.landing = fields.duration("landing", toTicks(0.15F), 0.02F);
  aim.landingPose = fields.name("landingPose", aim.blinks ? Name{"appear"} : Name{"land"});
  return std::make_unique<leaves::LeapTo>(
      readStaging(fields, {.pose = aim.blinks ? Name{"vanish"} : Name{"crouch"}}), aim);
}

LeafPtr readSummon(Fields& fields, TreeNeeds& needs) {
  leaves::Summon::Call call{readKindFor(needs, fields.optional("kind")),
                            fields.integer("count", 1, 1, 20)};
  call.most = fields.integer("most", call.count, 1, 100);
  return std::make_unique<leaves::Summon>(readStaging(fields, {.pose = "summon"}),
                                          fields.duration("time", ticksPerSecond), call);
}

LeafPtr readSet(Fields& fields, TreeNeeds& needs) {
  std::vector<leaves::Set::Write> writes;
  for (const Value& text : fields.required("values").items()) {
    const PlanningDomain::Fact memory = factImpliedBy(text);
    writes.push_back({memory.name, readFactEffect(text, {{memory}})});
    needs.memories.push_back({std::string{memory.name.text()}, text.place(), memory.isBoolean});
  }
  return std::make_unique<leaves::Set>(std::move(writes));
}

LeafPtr readSpringBack(Fields& fields, TreeNeeds& /*needs*/) {
  const Ticks duration = fields.duration("time", toTicks(0.25F), 0.2F);
  const float tiles = fields.number("tiles", 2.0F, 0.0F, 6.0F);
  return std::make_unique<leaves::SpringBack>(readStaging(fields, {.pose = "hurt"}), duration,
                                              tiles);
}

}  // namespace

std::vector<TreeActionType> standardTreeActions() {
  using namespace leaves;
  const Staging walking{"walk", "idle"};
  const Staging running{"run", "threaten"};
  std::vector<TreeActionType> actions{
      {"say", {}, plainLeaf<Say>()},
      {"stand", {}, plainLeaf<Hold>({.pose = "idle"})},
      {"gesture", {}, gestureLeaf<Gesture>("idle")},

      {"chase", {}, plainLeaf<Chase>(running)},
      {"attack", {"attacks"}, readAttackLeaf},
      {"springBack", {}, readSpringBack},
      {"keepRange", {}, readKeepRange},
      {"leap", {}, readLeap},
      {"summon", {}, readSummon},
      {"enrage", {"rage"}, gestureLeaf<Enrage>("enrage")},

      {"patrol", {"vigilance"}, plainLeaf<Patrol>(walking)},
      {"lookAround", {}, gestureLeaf<Gesture>("look")},
      {"faceEnemy", {"vigilance"}, plainLeaf<FaceEnemy>()},
      {"callAllies", {"vigilance"}, gestureLeaf<CallAllies>("call")},
      {"investigate", {"vigilance"}, plainLeaf<Investigate>(running)},

      {"goToWork", {"labour"}, plainLeaf<Visit>(walking, Visit::work)},
      {"work", {}, toilLeaf<Toil>("work")},
      {"dropTool", {"labour"}, plainLeaf<DropTool>()},
      {"fetchTool", {"labour"}, plainLeaf<FetchTool>(walking)},
      {"goToFood", {"hunger"}, plainLeaf<Visit>(walking, Visit::food)},
      {"eat", {"hunger"}, toilLeaf<Eat>("eat")},
      {"flee", {"fear"}, plainLeaf<Flee>({"flee", "cower"})},
      {"cower", {}, plainLeaf<Hold>({.pose = "cower"})},
  };
  for (TreeActionType& action : actions) {
    action.parts.emplace_back("acting");
  }
  actions.push_back({"set", {"memory"}, readSet});
  return actions;
}

}  // namespace anabasis
