#pragma once

#include "components/navigation/NavigatorComponent.hpp"
#include "support/Scenario.hpp"

namespace anabasis {

using Travel = NavigatorComponent::Progress;

/// An automaton with no mind of its own, and a hero who is out of the way.
inline Layout withTraveller(std::vector<std::string> map, const char* kind, Vec2 foot) {
  const auto top = static_cast<float>(map.size());
  return {.map = std::move(map),
          .spawns = {spawn("hero", 0.5F, top),
                     spawn(kind, foot.x, foot.y,
                           R"("id": "traveller", "with": {"tasks": null, "planner": null})")}};
}

inline Travel travelFor(Scenario& scenario, Vec2 goal, Ticks limit) {
  auto& navigator = scenario.entity("traveller").get<NavigatorComponent>();
  Travel progress = Travel::Moving;
  for (Ticks tick = 0; tick < limit && progress != Travel::Arrived; ++tick) {
    progress = navigator.travelTo(goal);
    scenario.run(1);
  }
  return progress;
}

}  // namespace anabasis
