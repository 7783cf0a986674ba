#include <fmt/format.h>

#include "components/TaskEvents.hpp"
#include "components/behavior/leaves/Fighting.hpp"
#include "components/behavior/leaves/Guarding.hpp"
#include "components/behavior/leaves/Living.hpp"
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
  const Name event = fields.name("event", events::meleeAttack.name);
  needs.attacks.push_back({std::string{event.text()}, fields.object().place()});
  return std::make_unique<leaves::Attack>(readStaging(fields, {"walk", "threaten"}), event);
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
  return actions;
}

}  // namespace anabasis
