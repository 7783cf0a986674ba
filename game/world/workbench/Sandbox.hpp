#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "world/simulation/Simulation.hpp"
#include "world/workbench/LoadedContent.hpp"
#include "world/workbench/Scorecard.hpp"

namespace anabasis {

/// Everything from which a level can be built as it was at one tick. Box2D cannot be restored bit
/// for bit, so a take that opens here is a new fight with the same cast in the same places.
struct Snapshot {
  /// Somebody who was alive.
  struct Standing {
    Name label;
    Name kind;
    /// Where the level had put it. Empty for a guest.
    std::optional<Vec2> post;
    Vec2 foot;
    Facing facing = Facing::Right;
    int wounds = 0;
  };

  std::shared_ptr<const LoadedContent> edition;
  Ticks tick = 0;
  RunSettings settings;
  Progress progress;
  Name checkpoint;
  std::vector<Standing> standings;
  Scorecard score;
};

/// A creature that the level does not list.
struct DebugSpawn {
  Ticks tick = 0;
  Name label;
  Name kind;
  Vec2 foot;
};

/// The start of a level that has not ticked yet.
Snapshot startOf(const Simulation& simulation, std::shared_ptr<const LoadedContent> edition);
/// The same, but everybody keeps their place and their wounds.
Snapshot middleOf(const Simulation& simulation, std::shared_ptr<const LoadedContent> edition,
                  const std::vector<DebugSpawn>& guests);

/// Where a body of this kind is clear of the rock. A click on the floor is often a little inside
/// it.
std::optional<Vec2> roomAtOrAbove(Vec2 foot, const Definition& kind, const TileMap& map);

/// A simulation of the workbench's own, into which it can bring guests.
class Sandbox {
 public:
  explicit Sandbox(const Snapshot& snapshot);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  /// Null, having done nothing, if it is here already, has no room, or its kind is no more.
  Entity* admit(const DebugSpawn& debugSpawn);

  Simulation& simulation() { return simulation_; }
  const std::shared_ptr<const LoadedContent>& edition() const { return loaded_; }

 private:
  /// The edition's level, with a hero who hands over the context in which he is built.
  Level levelWithDoor();
  void restore(const Snapshot::Standing& standing);

  std::shared_ptr<const LoadedContent> loaded_;
  const SpawnContext* spawnContext_ = nullptr;
  Simulation simulation_;
};

using Opening [[deprecated("use Snapshot")]] = Snapshot;
using Guest [[deprecated("use DebugSpawn")]] = DebugSpawn;
using Take [[deprecated("use Sandbox")]] = Sandbox;

}  // namespace anabasis
