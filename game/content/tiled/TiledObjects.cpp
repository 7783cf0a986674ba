#include "content/tiled/TiledObjects.hpp"

#include <cmath>

#include <fmt/format.h>

#include "data/Json.hpp"
#include "data/Spelling.hpp"
#include "data/Values.hpp"

namespace anabasis {
namespace {

/// Tiled keeps six digits of a position, so what lies beyond these places is noise.
double toThousandths(double number) {
  return std::round(number * 1000) / 1000 + 0.0;
}

double toHundredths(double number) {
  return std::round(number * 100) / 100 + 0.0;
}

/// Whether a number, or each of a pair, is within a pixel of the other.
bool isAsDrawn(const Value& written, const Value& drawn) {
  if (written.is(Value::Type::List) && drawn.is(Value::Type::List)) {
    return written.items().size() == 2 && isAsDrawn(written.items()[0], drawn.items()[0]) &&
           isAsDrawn(written.items()[1], drawn.items()[1]);
  }
  return written.is(Value::Type::Number) && drawn.is(Value::Type::Number) &&
         std::abs(exactNumber(written) - exactNumber(drawn)) < 0.02;
}

/// A property may hold the exact number, which counts until the object is moved.
void setAsDrawn(Value& keys, const char* key, const Value& drawn) {
  if (const Value* written = keys.find(key); written == nullptr || !isAsDrawn(*written, drawn)) {
    keys.set(key, drawn);
  }
}

void setRoomCorners(Value& keys, TiledPair foot, TiledPair size) {
  const double left = toThousandths(foot.x - size.x / 2);
  const double right = toThousandths(foot.x + size.x / 2);
  const double low = toThousandths(foot.y);
  const double high = toThousandths(foot.y + size.y);
  const Value* from = keys.find("from");
  const Value* to = keys.find("to");
  for (const auto& [x, otherX] : {std::pair{left, right}, std::pair{right, left}}) {
    for (const auto& [y, otherY] : {std::pair{low, high}, std::pair{high, low}}) {
      if (from != nullptr && to != nullptr && isAsDrawn(*from, pairValue(x, y)) &&
          isAsDrawn(*to, pairValue(otherX, otherY))) {
        return;
      }
    }
  }
  keys.set("from", pairValue(left, low));
  keys.set("to", pairValue(right, high));
}

/// Tiled flips a selection sideways by flipping it upside down and turning it half round.
bool isHalfTurned(const TiledNode& object) {
  return std::fmod(object.number("rotation"), 360.0) != 0;
}

/// The foot of a picture of this size, whose top left is `corner` from the object's position until
/// it is turned.
TiledPair footOfObject(const TiledNode& object, TiledPair corner, TiledPair size) {
  const TiledPair at{object.number("x"), object.number("y")};
  return isHalfTurned(object) ? TiledPair{at.x - corner.x - size.x / 2, at.y - corner.y}
                              : TiledPair{at.x + corner.x + size.x / 2, at.y + corner.y + size.y};
}

class TiledThingReader {
 public:
  TiledThingReader(const std::filesystem::path& map, TiledPair tile, const TiledTilesets& tilesets,
                   TiledLinks& links)
      : map_(map), tile_(tile), tilesets_(tilesets), links_(links) {}

  std::optional<TiledThing> read(const TiledObject& object) {
    TiledNode node = object.node;
    TiledThing thing{
        .place = node.place(), .id = node.integer("id"), .properties = readTiledProperties(node)};
    const TiledTilesets* tilesets = &tilesets_;
    if (const std::string source = node.text("template"); !source.empty()) {
      const Template& base = templateAt(TiledLinks::resolve(map_, source), node);
      if (copied_ += base.bytes; copied_ > maxFileBytes / 4) {
        node.fail(fmt::format("templates add more than the limit of {} MiB to the map",
                              maxFileBytes >> 22U));
      }
      tilesets = node.find("gid") == nullptr ? &base.tilesets : tilesets;
      thing.properties.insert(base.properties.begin(), base.properties.end());
      node.inherit(base.object);
    }
    if (node.find("text") != nullptr) {
      return std::nullopt;
    }
    if (node.flag("ellipse") || node.flag("capsule") || node.find("polygon") != nullptr ||
        node.find("polyline") != nullptr) {
      node.fail("the game cannot use this shape; make it a rectangle, a point or a tile");
    }
    if (std::fmod(node.number("rotation"), 180.0) != 0) {
      node.fail("the game cannot turn an object; set its Rotation to 0");
    }
    thing.name = node.text("name");
    // Tiled 1.9 alone wrote "class".
    thing.what = node.text("type").empty() ? node.text("class") : node.text("type");
    const Value* gid = node.find("gid");
    if (gid != nullptr && node.gidIn(*gid) != 0) {
      readTile(node, *tilesets, thing);
    } else {
      readRectangle(node, object.usualClass, thing);
    }
    thing.foot = {(thing.foot.x + object.offset.x) / tile_.x,
                  (thing.foot.y + object.offset.y) / tile_.y};
    return thing;
  }

 private:
  struct Template {
    TiledNode object;
    TiledProperties properties;
    TiledTilesets tilesets;
    std::size_t bytes = 0;
  };

  const Template& templateAt(const std::filesystem::path& path, const TiledNode& user) {
    if (const auto known = templates_.find(path); known != templates_.end()) {
      return known->second;
    }
    const TiledNode file{links_.document(path, "template", user), Place::wholeFile(path.string())};
    const Value* object = file.find("object");
    if (object == nullptr) {
      user.fail(fmt::format("the template {} has no object", path.string()));
    }
    const TiledNode node{*object, file.place()};
    Template read{node, readTiledProperties(node), {}, jsonOnOneLine(*object).size()};
    if (const Value* tileset = file.find("tileset")) {
      read.tilesets.add({*tileset, file.place()}, path, links_);
    }
    return templates_.emplace(path, std::move(read)).first->second;
  }

  /// A property "kind" or "prop" says what it is, before its class or its tile.
  static bool takeRoleFromProperties(TiledThing& thing) {
    for (const auto& [key, role] :
         {std::pair{"kind", TiledThing::Role::Spawn}, std::pair{"prop", TiledThing::Role::Prop}}) {
      if (const auto found = thing.properties.find(key); found != thing.properties.end()) {
        thing.what = placedAt(found->second.value, thing.place).text();
        thing.role = role;
        return true;
      }
    }
    return false;
  }

  void readTile(const TiledNode& node, const TiledTilesets& tilesets, TiledThing& thing) const {
    const std::uint32_t gid = node.gidIn(*node.find("gid"));
    const TiledTilesets::Found found = tilesets.find(gid);
    const TiledTile tile = found.tile != nullptr ? *found.tile : TiledTile{};
    if (!takeRoleFromProperties(thing)) {
      thing.role = tile.prop.empty() ? TiledThing::Role::Spawn : TiledThing::Role::Prop;
      thing.what = thing.what.empty() ? tile.kind + tile.prop : thing.what;
    }
    if (found.tileset == nullptr || thing.what.empty()) {
      node.fail(found.tile == nullptr ? found.fault()
                                      : "terrain cannot be an object; paint it on a tile layer");
    }
    if (((gid & tiledUpsideDown) != 0) != isHalfTurned(node)) {
      node.fail("the game cannot turn an object upside down; flip it back");
    }
    thing.isMirrored = ((gid & tiledMirrored) != 0) != isHalfTurned(node);
    // These are for Tiled, which copies them to each object if it is asked to resolve properties.
    thing.properties.erase("measures");
    thing.properties.erase("symbol");

    const auto measure = [&node](const char* key, double natural, double fallback) {
      const double given = node.number(key);
      return given > 0 ? given : (natural > 0 ? natural : fallback);
    };
    const TiledPair drawn{measure("width", tile.picture.x, tile_.x),
                          measure("height", tile.picture.y, tile_.y)};
    const TiledPair stretch{tile.picture.x > 0 ? drawn.x / tile.picture.x : 1.0,
                            tile.picture.y > 0 ? drawn.y / tile.picture.y : 1.0};
    const TiledTileset& set = *found.tileset;
    thing.foot = footOfObject(node,
                              {set.offset.x * stretch.x - drawn.x * set.anchor.x,
                               set.offset.y * stretch.y - drawn.y * set.anchor.y},
                              drawn);
    thing.scale = toHundredths(stretch.x);
    if (tile.size.x > 0 && lowerCase(thing.what) == lowerCase(tile.kind)) {
      resize(thing, {tile.size.x * stretch.x, tile.size.y * stretch.y}, tile.size);
    }
  }

  void readRectangle(const TiledNode& node, const std::string& usualClass,
                     TiledThing& thing) const {
    const TiledPair drawn{node.number("width"), node.number("height")};
    const TiledPair size{drawn.x / tile_.x, drawn.y / tile_.y};
    thing.foot = footOfObject(node, {}, drawn);
    if (!takeRoleFromProperties(thing)) {
      thing.what = thing.what.empty() ? usualClass : thing.what;
      thing.role = lowerCase(thing.what) == "room" ? TiledThing::Role::Room : thing.role;
    }
    if (thing.what.empty()) {
      node.fail(R"(set its Class (or Type) to "room", or to a kind such as "encounter")");
    }
    if (thing.role == TiledThing::Role::Room) {
      thing.size = size;
    } else if (size.x > 0 && size.y > 0) {
      resize(thing, size, tilesets_.sizeOf(thing.what));
    }
  }

  static void resize(TiledThing& thing, TiledPair size, TiledPair own) {
    if (std::abs(size.x - own.x) > 0.005 || std::abs(size.y - own.y) > 0.005) {
      thing.size = {toHundredths(size.x), toHundredths(size.y)};
    }
  }

  const std::filesystem::path& map_;
  TiledPair tile_;
  const TiledTilesets& tilesets_;
  TiledLinks& links_;
  std::map<std::filesystem::path, Template> templates_;
  std::size_t copied_ = 0;
};

}  // namespace

std::vector<TiledThing> readTiledThings(const std::vector<TiledObject>& objects,
                                        const std::filesystem::path& map, TiledPair tile,
                                        const TiledTilesets& tilesets, TiledLinks& links,
                                        Faults& faults) {
  TiledThingReader reader{map, tile, tilesets, links};
  std::vector<TiledThing> things;
  for (const TiledObject& object : objects) {
    faults.attempt([&] {
      if (std::optional<TiledThing> thing = reader.read(object)) {
        things.push_back(std::move(*thing));
      }
    });
  }
  return things;
}

Value tiledEntryOf(const TiledThing& thing, Value keys, TiledPair corner) {
  using Role = TiledThing::Role;
  const TiledPair foot{thing.foot.x - corner.x, corner.y - thing.foot.y};
  if (thing.role != Role::Prop && !thing.name.empty()) {
    keys.set("id", textValue(thing.name));
  }
  if (thing.role == Role::Room) {
    setRoomCorners(keys, foot, thing.size.value_or(TiledPair{}));
    return placedAt(keys, thing.place);
  }
  setAsDrawn(keys, "x", numberValue(toThousandths(foot.x)));
  setAsDrawn(keys, "y", numberValue(toThousandths(foot.y)));
  if (thing.role == Role::Prop) {
    keys.set("prop", textValue(thing.what));
    if (thing.scale != 1.0) {
      setAsDrawn(keys, "scale", numberValue(thing.scale));
    }
    if (thing.isMirrored) {
      keys.set("flipped", booleanValue(true));
    }
    return placedAt(keys, thing.place);
  }
  keys.set("kind", textValue(thing.what));
  if (thing.isMirrored) {
    keys.set("facing", textValue("left"));
  }
  if (const Value* given = keys.find("with");
      thing.size && (given == nullptr || given->is(Value::Type::Object))) {
    Value changes = given != nullptr ? *given : objectValue();
    setAsDrawn(changes, "size", pairValue(thing.size->x, thing.size->y));
    keys.set("with", std::move(changes));
  }
  return placedAt(keys, thing.place);
}

}  // namespace anabasis
