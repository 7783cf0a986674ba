#pragma once

#include "ai/goap/PlanningDomain.hpp"
#include "components/planning/SupplyFinder.hpp"

namespace anabasis {

struct SensorSettings {
  /// At or below this health, life is critical.
  int criticalLife = 0;
  /// How many tiles away a battery or a medikit counts as nearby.
  float searchRange = 30.0F;
};

/// Reads a planning creature's facts from the world. They are never taken from a plan's effects.
class FactSensor {
 public:
  explicit FactSensor(const SensorSettings& settings);

  /// The facts that it senses, in the order of sense().
  static std::vector<PlanningDomain::Fact> facts();

  void sense(const Entity& self, Facts& facts);
  SupplyFinder& finder(Supply type) { return type == Supply::Battery ? batteries_ : medikits_; }

 private:
  struct Row;
  static std::span<const Row> rows();

  bool hasCriticalLife(const Entity& self) const;

  int criticalLife_;
  SupplyFinder batteries_;
  SupplyFinder medikits_;
  bool canReachPlayer_ = false;
  Ticks routeCheckedAt_ = longAgo;
};

}  // namespace anabasis
