#pragma once

#include <string>

#include "support/TemporaryFolder.hpp"
#include "world/workbench/LiveContent.hpp"

namespace anabasis {

/// A workbench on a level, with a content folder of its own that it watches.
struct Desk {
  /// Four skeletons about a hero who cannot die.
  static constexpr const char* brawl = R"({"format": 1, "map": [
      "#......................#",
      "#......................#",
      "#......................#",
      "#......................#",
      "#..s..s.........s..s...#",
      "########################"],
    "spawns": [{"kind": "hero", "x": 11, "y": 1, "with": {"mortality": {"immortal": true}}}]})";

  /// `name` is a shipped level, or "brawl".
  explicit Desk(const std::string& name = "brawl");

  /// Runs to and fro, striking: the same input for the same tick.
  static InputFrame sweepAt(Ticks tick);
  void sweep(Ticks ticks);
  void idle(Ticks ticks);
  /// Saves a file in the content folder, and lets a second go by for the watcher.
  void saveFile(const std::string& file, const std::string& text);

  const Definition& kind(const std::string& name) const;
  /// Throws if there is none.
  const Entity& entity(const Name& label) const;
  const TokenPool& meleePool() const;
  std::uint64_t hash() const { return bench.simulation().hash(); }

  TemporaryFolder folder;
  Content content;
  Run run;
  Workbench bench;
  LiveContent live;
};

}  // namespace anabasis
