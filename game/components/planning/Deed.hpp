#pragma once

#include <functional>
#include <memory>

#include "components/planning/FactSensor.hpp"

namespace anabasis {

/// What a deed works with.
struct DeedContext {
  Entity& self;
  FactSensor& sensor;
  /// As sensed on this tick.
  const Facts& facts;
};

/// How an action of a plan is carried out in the world.
class Deed {
 public:
  enum class State : std::uint8_t { Running, Succeeded, Failed };

  virtual ~Deed() = default;

  /// On every tick on which it is anywhere in the plan: claims what it is going to need.
  virtual void reserve(const DeedContext& /*context*/) {}
  virtual void start(const DeedContext& /*context*/) {}
  /// On every tick while it runs.
  virtual void act(const DeedContext& context) = 0;
  /// Looks at the world for its result. Asked at the start of each later tick.
  virtual State check(const DeedContext& context) = 0;
  virtual void describe(Appearance& /*appearance*/) const {}
};

using DeedMaker = std::function<std::unique_ptr<Deed>()>;

/// Goes towards the hero until the facts pass `until`.
DeedMaker approachDeed(std::vector<FactTest> until);
/// Asks for the attack that answers `event` until it has run to the end of its recovery. Waiting
/// for a token or a cooldown is no failure. If it `discharges`, its wind-up spends a charge.
DeedMaker attackDeed(const Name& event, bool discharges);
/// Stands for `duration`, and then the laser is loaded.
DeedMaker loadDeed(Ticks duration);
/// Goes to the nearest supply that nobody else has claimed, and takes it.
DeedMaker fetchDeed(Supply type);

}  // namespace anabasis
