#pragma once

#include <functional>
#include <memory>
#include <string>

#include "ai/goap/PlanningDomain.hpp"
#include "components/planning/SupplyFinder.hpp"

namespace anabasis {

struct SensorSettings {
  /// At or below this health, life is critical.
  int criticalLife = 0;
  /// How many tiles away a battery or a medikit counts as nearby.
  float searchRange = 30.0F;
};

class FactSensor;

/// A fact that a planner's goals and actions can name.
struct FactType {
  std::string name;
  /// Called on every tick for every planning creature that knows of the hero, whether or not its
  /// actions name the fact. A change in the value makes the creature plan again.
  std::function<int(const Entity& self, const FactSensor&)> sense;
  /// Otherwise it is a whole number.
  bool isBoolean = true;
};

std::vector<FactType> standardFacts();
/// The facts of a PlanningDomain whose state a FactSensor with `types` fills in.
std::vector<PlanningDomain::Fact> domainFactsOf(const std::vector<FactType>& types);

/// One table, shared by all the creatures of a kind.
using FactTable = std::shared_ptr<const std::vector<FactType>>;
FactTable makeFactTable(std::vector<FactType> types = standardFacts());

/// Reads a planning creature's facts from the world. They are never taken from a plan's effects.
class FactSensor {
 public:
  explicit FactSensor(const SensorSettings& settings, FactTable types = makeFactTable());

  /// Fills `facts` with one value for each of its types, in their order.
  void sense(const Entity& self, Facts& facts);
  SupplyFinder& finder(Supply type) { return type == Supply::Battery ? batteries_ : medikits_; }

  bool hasFound(Supply type) const {
    return (type == Supply::Battery ? batteries_ : medikits_).found() != nullptr;
  }
  /// As of the latest route check, which is made four times a second.
  bool canReachPlayer() const { return canReachPlayer_; }
  bool hasCriticalLife(const Entity& self) const;

  [[deprecated("use domainFactsOf")]] static std::vector<PlanningDomain::Fact> facts() {
    return domainFactsOf(standardFacts());
  }

 private:
  FactTable types_;
  int criticalLife_;
  SupplyFinder batteries_;
  SupplyFinder medikits_;
  bool canReachPlayer_ = false;
  Ticks routeCheckedAt_ = longAgo;
};

}  // namespace anabasis
