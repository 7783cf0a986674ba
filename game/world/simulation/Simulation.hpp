#pragma once

#include <memory>

#include "components/movement/Crowd.hpp"
#include "content/Content.hpp"
#include "content/Level.hpp"
#include "core/InputFrame.hpp"
#include "entities/Scene.hpp"
#include "world/simulation/Population.hpp"
#include "world/simulation/Progress.hpp"
#include "world/simulation/RunSettings.hpp"
#include "world/view/View.hpp"

namespace anabasis {

enum class Outcome : std::uint8_t { Running, Finished, Died };

/// One level being played. It is a pure function of the content, the settings and one input frame
/// a tick.
class Simulation {
 public:
  /// The time from the hero's death to his return.
  static constexpr Ticks respawnDelay = toTicks(1.8F);

  /// `content` must outlive the simulation. The hero starts at `checkpoint`, if the level has one
  /// of that id.
  Simulation(const Content& content, Level level, const RunSettings& settings,
             const Progress& progress = {}, const Name& checkpoint = {});

  /// Advances one tick. It does nothing once the run is over.
  void tick(InputFrame input);

  Outcome outcome() const { return outcome_; }
  /// How many ticks have run.
  Ticks ticks() const { return scene_.time().now(); }
  std::uint64_t hash() const { return scene_.hash(); }
  Tally tally() const;
  /// What a later visit, to this level or another, starts from.
  Progress progress() const;
  /// The id of the checkpoint to which the hero would return. Empty before the first.
  const Name& checkpoint() const { return checkpointId_; }

  /// The journal of the latest tick. cues() covers the same tick.
  const journal::Entries& journal() const { return scene_.journal(); }
  const std::vector<Cue>& cues() const { return scene_.cues(); }
  /// What there is to draw. Its actors are those near the hero: all that a camera on him could
  /// show.
  View view() const;
  /// Like view(), with the actors in `area` as well.
  View viewWith(const Box& area) const;

  const Level& level() const { return level_; }
  const RunSettings& settings() const { return settings_; }
  const Scene& scene() const { return scene_; }
  /// For tests, tools and the workbench's experiments, which may reach in. A Run never does.
  Scene& scene() { return scene_; }
  /// Lets tests, tools and the workbench spawn entities between ticks.
  Population& population() { return population_; }

 private:
  void feed(InputFrame input);
  void followTheHero();
  void noteRoom();
  void respawn();

  Level level_;
  RunSettings settings_;
  Progress progressAtStart_;
  Crowd crowd_;
  Scene scene_;
  Population population_;

  Outcome outcome_ = Outcome::Running;
  Vec2 checkpoint_;
  Name checkpointId_;
  std::optional<Ticks> respawnAt_;
  /// For each room, the id under which a save remembers that it was seen.
  std::vector<Name> roomLabels_;
  /// Only the deaths and the damage are kept up to date here.
  Tally tally_;
};

int countSecrets(const Level& level);

}  // namespace anabasis
