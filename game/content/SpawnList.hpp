#pragma once

#include <map>
#include <vector>

#include "content/Level.hpp"
#include "content/MapReader.hpp"

namespace anabasis {

class Content;

/// Gathers a level's spawns from its map and its list, then names and checks them.
class SpawnList {
 public:
  /// `content` and `terrain` must outlive the list.
  SpawnList(const Content& content, const TileMap& terrain)
      : content_(content), terrain_(terrain) {}

  void addSymbol(const MapDrawing::Symbol& symbol);
  void addEntry(const Value& entry);

  /// The checked spawns, hero first. `level` is where to report that there is no hero.
  std::vector<Spawn> finish(const Place& level);

 private:
  struct Entry {
    Spawn spawn;
    Place place;
  };

  void add(Spawn spawn, const Place& place);
  void nameTheUnnamed(Faults& faults);
  void checkReferences(Faults& faults) const;

  const Content& content_;
  const TileMap& terrain_;
  std::vector<Entry> entries_;
  std::map<Name, const Entry*> byLabel_;
};

}  // namespace anabasis
