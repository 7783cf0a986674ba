#include "content/tiled/TiledReader.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include <fmt/format.h>

#include "content/tiled/TiledObjects.hpp"
#include "data/Utf8.hpp"
#include "data/Values.hpp"

namespace anabasis {
namespace {

/// Cells, from `left` and `top` up to but not including `right` and `bottom`.
struct TiledExtent {
  int left = std::numeric_limits<int>::max() / 2;
  int top = std::numeric_limits<int>::max() / 2;
  int right = std::numeric_limits<int>::min() / 2;
  int bottom = std::numeric_limits<int>::min() / 2;

  void reach(double x, double y) {
    left = std::min(left, static_cast<int>(std::floor(x)));
    top = std::min(top, static_cast<int>(std::floor(y)));
    right = std::max(right, static_cast<int>(std::ceil(x)));
    bottom = std::max(bottom, static_cast<int>(std::ceil(y)));
  }
};

template <class Visit>
void forEachPaintedCell(const TiledBlock& block, const Visit& visit) {
  int index = 0;
  for (const std::uint32_t gid : block.cells) {
    if ((gid & ~tiledFlags) != 0) {
      visit(block.left + index % block.width, block.top + index / block.width, gid);
    }
    ++index;
  }
}

TiledPair tileSizeOfMap(const TiledNode& map) {
  const std::string type = map.text("type");
  if (type == "tileset" || type == "template") {
    map.fail(
        fmt::format("this is a Tiled {}, not a map; give the .tmx or .tmj that uses it", type));
  }
  if ((!type.empty() && type != "map") || map.find("tilewidth") == nullptr) {
    map.fail("this is not a map that Tiled saved; `anabasis-sim convert` makes one from a level");
  }
  if (const std::string orientation = map.text("orientation");
      !orientation.empty() && orientation != "orthogonal") {
    map.fail(
        fmt::format("the map is {}, and the game needs square tiles seen from the side; in "
                    "Map > Map Properties, set Orientation to Orthogonal",
                    truncateUtf8(orientation, 40)));
  }
  const TiledPair tile{map.number("tilewidth"), map.number("tileheight")};
  if (tile.x < 1 || tile.y < 1) {
    map.fail("its tiles must be at least a pixel wide and high");
  }
  return tile;
}

class TiledTranslator {
 public:
  TiledTranslator(const Value& map, const std::filesystem::path& path,
                  std::vector<std::filesystem::path>& linked)
      : map_(map, Place::wholeFile(path.string())), links_(linked) {
    const TiledPair tile = tileSizeOfMap(map_);
    for (const Value& entry : map_.items("tilesets")) {
      const std::string name = TiledNode{entry, map_.place()}.text("name");
      tilesets_.add({entry, placeWithin(map_.place(), ": ", "tileset", name)}, path, links_);
    }
    layers_ = readTiledLayers(map_, tile);
    things_ = readTiledThings(layers_.objects, path, tile, tilesets_, links_, faults_);
  }

  Value translate(PaintedSpawns painted) {
    measure();
    for (const TiledBlock& block : layers_.blocks) {
      faults_.attempt([&] { paint(block); });
    }
    // An object that could not be read would seem deleted to those that refer to it.
    faults_.throwIfAny();
    orderThings(painted);
    nameTheReferenced();

    const Place properties = placeWithin(map_.place(), ": ", "the map's properties");
    Value level = placedAt(keysOf(readTiledProperties(map_), properties), properties);
    if (level.find("format") == nullptr) {
      level.set("format", numberValue(1));
    }
    addList(level, "spawns", TiledThing::Role::Spawn);
    addList(level, "decor", TiledThing::Role::Prop);
    addList(level, "rooms", TiledThing::Role::Room);
    faults_.throwIfAny();
    level.set("map", rowList());

    Value whole{Value::Type::Object, map_.place()};
    for (const Value& member : level.members()) {
      whole.set(member.key(), member);
    }
    return whole;
  }

 private:
  struct Painted {
    TiledThing thing;
    int x = 0;
    int y = 0;
    char symbol = '\0';
  };

  /// An infinite map is as large as its tiles and spawns.
  void measure() {
    if (!map_.flag("infinite")) {
      extent_ = {0, 0, map_.integer("width"), map_.integer("height")};
    } else {
      for (const TiledBlock& block : layers_.blocks) {
        forEachPaintedCell(block, [this](int x, int y, std::uint32_t /*gid*/) {
          extent_.reach(x, y);
          extent_.reach(x + 1, y + 1);
        });
      }
      if (extent_.left > extent_.right) {
        map_.fail("the map is empty; paint some terrain on a tile layer");
      }
      for (const TiledThing& thing : things_) {
        if (thing.role == TiledThing::Role::Spawn) {
          extent_.reach(std::clamp(thing.foot.x, -1e8, 1e8), std::clamp(thing.foot.y, -1e8, 1e8));
        }
      }
    }
    checkTiledSize(map_, extent_.right - extent_.left, extent_.bottom - extent_.top);
    rows_.assign(static_cast<std::size_t>(extent_.bottom - extent_.top),
                 std::string(static_cast<std::size_t>(extent_.right - extent_.left), '.'));
  }

  char& cellAt(int x, int y) {
    return rows_[static_cast<std::size_t>(y - extent_.top)]
                [static_cast<std::size_t>(x - extent_.left)];
  }

  void paint(const TiledBlock& block) {
    forEachPaintedCell(block, [&](int x, int y, std::uint32_t gid) {
      const auto place = [&] {
        return placeWithin(block.layer, ", ", fmt::format("tile {}, {}", x, y));
      };
      const TiledTilesets::Found found = tilesets_.find(gid);
      if (found.tile == nullptr) {
        throw DataError{place(), found.fault()};
      }
      if (x < extent_.left || x >= extent_.right || y < extent_.top || y >= extent_.bottom) {
        throw DataError{place(), "it lies outside the map; reset the layer's offset"};
      }
      const TiledTile& tile = *found.tile;
      if (tile.terrain != '\0') {
        cellAt(x, y) = tile.terrain != '.' ? tile.terrain : cellAt(x, y);
        terrainLayer_ = terrainLayer_.file ? terrainLayer_ : block.layer;
        return;
      }
      if (painted_.size() == maxTiledObjects) {
        throw DataError{
            place(),
            fmt::format("more than the limit of {} spawns and props are painted", maxTiledObjects)};
      }
      const bool isMirrored = (gid & tiledMirrored) != 0;
      painted_.push_back(
          {{.place = place(),
            .role = tile.prop.empty() ? TiledThing::Role::Spawn : TiledThing::Role::Prop,
            .what = tile.kind + tile.prop,
            .foot = {x + 0.5, y + 1.0},
            .isMirrored = isMirrored},
           x,
           y,
           isMirrored || tile.kind.empty() ? '\0' : tile.symbol});
    });
  }

  /// Painted spawns come in reading order, as a map's symbols do. Objects follow in the order in
  /// which they were made, so that a new one never renumbers the unnamed.
  void orderThings(PaintedSpawns painted) {
    std::ranges::stable_sort(painted_, {}, [](const Painted& each) {
      return std::pair{each.y, each.x};
    });
    std::ranges::stable_sort(things_, {}, [](const TiledThing& thing) {
      return thing.role == TiledThing::Role::Spawn ? thing.id : 0;
    });
    std::vector<TiledThing> symbols;
    std::vector<TiledThing> others;
    std::set<std::pair<int, int>> taken;
    for (Painted& each : painted_) {
      if (each.symbol == '\0' || cellAt(each.x, each.y) != '.' ||
          !taken.emplace(each.x, each.y).second) {
        others.push_back(std::move(each.thing));
      } else if (painted == PaintedSpawns::InMap) {
        cellAt(each.x, each.y) = each.symbol;
      } else {
        symbols.push_back(std::move(each.thing));
      }
    }
    things_.insert(things_.begin(), others.begin(), others.end());
    things_.insert(things_.begin(), symbols.begin(), symbols.end());
  }

  /// A room needs an id, and so does a spawn that another refers to.
  void nameTheReferenced() {
    std::set<double> referenced;
    for (const TiledThing& thing : things_) {
      for (const auto& [name, property] : thing.properties) {
        if (property.isReference) {
          referenced.insert(exactNumber(property.value));
        }
      }
    }
    for (TiledThing& thing : things_) {
      const bool isRoom = thing.role == TiledThing::Role::Room;
      if (const auto id = thing.properties.find("id");
          id != thing.properties.end() && id->second.value.is(Value::Type::Text)) {
        thing.name = id->second.value.text();
      }
      if (thing.name.empty() && (isRoom || (thing.id != 0 && referenced.contains(thing.id)))) {
        thing.name = fmt::format("{}-{}", isRoom ? "room" : "object", thing.id);
      }
      if (thing.role == TiledThing::Role::Spawn) {
        spawnIds_.emplace(thing.id, truncateUtf8(thing.name, 2 * Name::maxBytes));
      }
    }
  }

  Value keysOf(const TiledProperties& properties, const Place& place) const {
    return nestTiledProperties(properties, place, [&](const std::string& property, int id) {
      const auto found = spawnIds_.find(id);
      if (found == spawnIds_.end()) {
        throw DataError{place, fmt::format(R"("{}" refers to object {}, which is deleted or is )"
                                           "not a spawn",
                                           property, id)};
      }
      return found->second;
    });
  }

  void addList(Value& level, const char* key, TiledThing::Role role) {
    const TiledPair corner{static_cast<double>(extent_.left), static_cast<double>(extent_.bottom)};
    Value list{Value::Type::List, map_.place()};
    for (const TiledThing& thing : things_) {
      if (thing.role == role) {
        faults_.attempt([&] {
          list.append(tiledEntryOf(thing, keysOf(thing.properties, thing.place), corner));
        });
      }
    }
    if (!list.items().empty()) {
      level.set(key, std::move(list));
    }
  }

  Value rowList() {
    Value list{Value::Type::List, map_.place()};
    const Place& layer = terrainLayer_.file ? terrainLayer_ : map_.place();
    int y = extent_.top;
    for (std::string& row : rows_) {
      list.append({Value::Type::Text, placeWithin(layer, ", ", fmt::format("row {}", y++)), 0.0,
                   std::move(row)});
    }
    return list;
  }

  TiledNode map_;
  TiledLinks links_;
  Faults faults_;
  TiledTilesets tilesets_;
  TiledLayers layers_;
  std::vector<TiledThing> things_;
  std::vector<Painted> painted_;
  std::map<int, std::string> spawnIds_;
  TiledExtent extent_;
  std::vector<std::string> rows_;
  Place terrainLayer_;
};

}  // namespace

Value levelFromTiled(const Value& map, const std::filesystem::path& path, PaintedSpawns painted,
                     std::vector<std::filesystem::path>& linked) {
  return TiledTranslator{map, path, linked}.translate(painted);
}

}  // namespace anabasis
