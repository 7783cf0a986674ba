#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "world/simulation/Simulation.hpp"
#include "world/workbench/LoadedContent.hpp"
#include "world/workbench/Scorecard.hpp"

namespace anabasis {

/// What a Sandbox needs to rebuild a level at one tick. Box2D cannot be restored bit for bit, so
/// only the positions, facings and health of living entities carry over.
struct Snapshot {
  /// A living entity.
  struct EntityState {
    Name label;
    Name kind;
    /// Its spawn point in the level file. Empty for a DebugSpawn.
    std::optional<Vec2> post;
    Vec2 foot;
    Facing facing = Facing::Right;
    /// Health lost.
    int wounds = 0;
  };
  using Standing [[deprecated("use EntityState")]] = EntityState;

  std::shared_ptr<const LoadedContent> edition;
  Ticks tick = 0;
  RunSettings settings;
  Progress progress;
  Name checkpoint;
  std::vector<EntityState> standings;
  Scorecard score;
};

/// A creature added from the inspector, which the level does not list. With the hero's label, it is
/// the hero being put somewhere else.
struct DebugSpawn {
  Ticks tick = 0;
  Name label;
  Name kind;
  Vec2 foot;
};

/// A snapshot of a simulation that has not ticked yet.
Snapshot snapshotAtStart(const Simulation& simulation, std::shared_ptr<const LoadedContent> loaded);
/// A snapshot that keeps the position and health of every living entity.
Snapshot snapshotMidLevel(const Simulation& simulation, std::shared_ptr<const LoadedContent> loaded,
                          const std::vector<DebugSpawn>& debugSpawns);

/// Where a body of this kind is clear of the rock. A click on the floor is often a little inside
/// it.
std::optional<Vec2> roomAtOrAbove(Vec2 foot, const Definition& kind, const TileMap& map);
/// Where the hero fits, at a point or close by. None for a point inside rock.
std::optional<Vec2> roomForHeroAt(Vec2 point, const Simulation& simulation);

/// A simulation rebuilt from a Snapshot, separate from the Run, that accepts debug spawns.
class Sandbox {
 public:
  explicit Sandbox(const Snapshot& snapshot);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  /// Null, with nothing changed, if the label is in use, there is no room or the kind is unknown.
  Entity* spawn(const DebugSpawn& debugSpawn);
  /// Stands the hero there, as whole as after a respawn. False, with nothing changed, if he is dead
  /// or has no room.
  bool putHero(Vec2 foot);

  Simulation& simulation() { return simulation_; }
  const std::shared_ptr<const LoadedContent>& loadedContent() const { return loaded_; }

  [[deprecated("use spawn")]] Entity* admit(const DebugSpawn& added) { return spawn(added); }
  [[deprecated("use loadedContent")]] const auto& edition() const { return loadedContent(); }

 private:
  void restore(const Snapshot::EntityState& state);

  std::shared_ptr<const LoadedContent> loaded_;
  Simulation simulation_;
};

using Opening [[deprecated("use Snapshot")]] = Snapshot;
using Guest [[deprecated("use DebugSpawn")]] = DebugSpawn;
using Take [[deprecated("use Sandbox")]] = Sandbox;

[[deprecated("use snapshotAtStart")]] inline Snapshot startOf(
    const Simulation& simulation, std::shared_ptr<const LoadedContent> loaded) {
  return snapshotAtStart(simulation, std::move(loaded));
}
[[deprecated("use snapshotMidLevel")]] inline Snapshot middleOf(
    const Simulation& simulation, std::shared_ptr<const LoadedContent> loaded,
    const std::vector<DebugSpawn>& debugSpawns) {
  return snapshotMidLevel(simulation, std::move(loaded), debugSpawns);
}

}  // namespace anabasis
