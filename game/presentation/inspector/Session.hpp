#pragma once

#include <optional>
#include <string>
#include <vector>

#include "presentation/world/Vantage.hpp"
#include "world/workbench/LiveContent.hpp"
#include "world/workbench/Transport.hpp"
#include "world/workbench/Tuning.hpp"

namespace anabasis::inspector {

/// What is drawn over the world.
struct Overlays {
  bool sentences = true;
  bool tokens = true;
  bool ranges = true;
  bool sight = true;
  bool ledges = false;
  bool boxes = false;
  bool graph = false;
  bool routes = true;
};

enum class Tab : std::uint8_t { Creatures, Tokens, Spawn, Files, Replay };

/// What the user has chosen. It lasts from one level to the next.
struct Choices {
  Transport transport;
  Overlays overlays;
  Tab tab = Tab::Creatures;
  /// A spawn id, which unlike an EntityId survives scrubbing and reloading.
  Name selected;
  Name pool;
  /// The kind that the next click on the stage spawns.
  std::string spawning;
  /// Only the game can run a live tick, so the transport asks it to.
  int stepsWanted = 0;
  /// Where the free camera is. None while the picture follows the hero.
  std::optional<Vantage> vantage;
  /// The next click on the stage puts the hero there.
  bool isPuttingHero = false;
  /// The point of the level under the pointer, as of the latest frame.
  std::optional<Vec2> pointer;
  /// Why the hero was not put where he was last asked to be. Empty if he was.
  std::string refusal;
};

/// All that a panel works on, for one frame.
struct Session {
  Workbench& bench;
  LiveContent& live;
  Choices& choices;
  /// Whether the real run keeps a save.
  bool runSaves = false;
  /// The level is over, or the ticks that a script asked for.
  bool hasEnded = false;

  /// Null if it is not in the level now.
  const Entity* selected() const {
    return bench.simulation().scene().findByLabel(choices.selected);
  }
  /// The most recently loaded content, which edits are made against.
  std::shared_ptr<const LoadedContent> newest() const {
    return bench.tape().openings.back().edition;
  }

  void playOrPause() const;
  void slowDown() const;
  void pauseAt(Ticks tick) const;
  void step() const;
  void replayWithChanges() const;
  void showWholeLevel() const;
  void putHero(Vec2 point) const;
};

}  // namespace anabasis::inspector
