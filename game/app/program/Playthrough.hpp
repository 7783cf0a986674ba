#pragma once

#include "app/program/Options.hpp"
#include "world/Recording.hpp"
#include "world/Simulation.hpp"

namespace anabasis {

/// One run of a level, with its recording and its trace. It knows nothing of the window.
class Playthrough {
 public:
  /// `content` and `options` must outlive it.
  Playthrough(const Content& content, const Options& options, Recording plan);

  /// With an input file, `keys` is ignored.
  void tick(InputFrame keys);
  /// Whether the level or the planned ticks are over.
  bool isOver() const;
  /// Writes the recording and prints the trace's last line, where they are wanted.
  void conclude();

  const Simulation& simulation() const { return simulation_; }

 private:
  const Options& options_;
  Recording recording_;
  Simulation simulation_;
};

}  // namespace anabasis
