#include "content/convert/TiledPalette.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/Content.hpp"
#include "content/PropList.hpp"
#include "content/tiled/TiledProperties.hpp"
#include "data/Json.hpp"
#include "data/Spelling.hpp"
#include "data/Values.hpp"

namespace anabasis {
namespace {

/// Tiled shows a tile's properties on each of its objects, ready to be filled in. These are the
/// usual ones, by the part that has them. Those that are null refer to objects.
constexpr const char* offeredProperties = R"({
  "current": {"flow": [0, 0]},
  "encounter": {"finishes": false, "gates.1": null, "gates.2": null, "waves.1.1": null,
                "waves.1.2": null, "waves.2.1": null, "waves.2.2": null},
  "gate": {"shut": false},
  "gift": {"for": null},
  "hazard": {"period": 0, "warning": 0, "active": 0, "delay": 0},
  "lift": {"travel": [0, 4], "waits": false},
  "marker": {"text": ""},
  "switch": {"holds": 0, "works.1": null, "works.2": null},
  "waves": {"from.1": null, "from.2": null}
})";

TiledProperties propertiesOfferedBy(const Definition& kind) {
  static const Value offers = parseJson(offeredProperties, "offered properties");
  TiledProperties properties;
  for (const Value& part : offers.members()) {
    const Value* own = kind.source.find(part.key());
    if (own == nullptr || !own->is(Value::Type::Object)) {
      continue;
    }
    for (const Value& offer : part.members()) {
      const Value* value = own->find(offer.key());
      properties[fmt::format("with.{}.{}", part.key(), offer.key())] =
          offer.is(Value::Type::Null) ? TiledProperty{numberValue(0), true}
                                      : TiledProperty{value != nullptr ? *value : offer};
    }
  }
  if (kind.has("movement") && kind.has("health") && !kind.has("hero")) {
    properties["reserve"] = {booleanValue(false)};
    properties["with.health"] = {*kind.source.find("health")};
  }
  return properties;
}

struct PaletteTile {
  std::string name;
  TiledProperties properties;
  const Definition* kind = nullptr;
};

std::vector<PaletteTile> tilesOnShelf(TiledShelf shelf, const Content& content) {
  std::vector<PaletteTile> tiles;
  const auto add = [&tiles](const char* key, const std::string& name) -> PaletteTile& {
    return tiles.emplace_back(PaletteTile{name, {{key, {textValue(name)}}}});
  };
  if (shelf == TiledShelf::Terrain) {
    for (const TiledTerrain& terrain : tiledTerrains) {
      add("terrain", std::string{terrain.name});
    }
    return tiles;
  }
  if (shelf == TiledShelf::Props) {
    const Value props = readPropList(content.files());
    for (const Value& prop : props.members()) {
      add("prop", prop.key());
    }
    return tiles;
  }
  for (const auto& [name, kind] : content.definitions()) {
    if (kind->isAbstract || (shelf == TiledShelf::Symbols && kind->symbol == '\0')) {
      continue;
    }
    PaletteTile& tile = add("kind", name);
    tile.kind = kind.get();
    if (shelf == TiledShelf::Symbols) {
      tile.properties["symbol"] = {textValue({kind->symbol})};
    } else {
      tile.properties.merge(propertiesOfferedBy(*kind));
    }
  }
  std::stable_partition(tiles.begin(), tiles.end(), [](const PaletteTile& tile) {
    return !tile.kind->identity.figure.empty();
  });
  return tiles;
}

Value measuresOfTile(const PaletteTile& tile, const TiledPicture& picture) {
  Value measures = pairValue(picture.width, picture.height);
  const Value size = tile.kind != nullptr ? *tile.kind->source.find("size") : pairValue(0, 0);
  for (const Value& side : size.items()) {
    measures.append(side);
  }
  return measures;
}

}  // namespace

bool isTiledArea(const Definition& kind) {
  const bool isUnseen = kind.identity.figure.empty() && kind.identity.sprite.empty();
  return isUnseen || kind.has("flood") || kind.has("storm") ||
         (kind.has("current") && kind.size.y > 1);
}

TiledPalette::TiledPalette(const Content& content, const TiledPictureMaker& makePicture)
    : tilesets_(listValue()) {
  using enum TiledShelf;
  std::uint32_t gid = 1;
  for (const auto& [shelf, title] : {std::pair{Terrain, "Terrain"}, std::pair{Symbols, "Symbols"},
                                     std::pair{Kinds, "Spawns"}, std::pair{Props, "Props"}}) {
    const std::uint32_t first = gid;
    Value tiles = listValue();
    int width = 1;
    int height = 1;
    for (PaletteTile& tile : tilesOnShelf(shelf, content)) {
      const TiledPicture picture = makePicture(shelf, tile.name);
      width = std::max(width, picture.width);
      height = std::max(height, picture.height);
      if (shelf != Terrain) {
        tile.properties["measures"] = {measuresOfTile(tile, picture)};
      }
      tiles.append(objectValue({{"id", numberValue(gid - first)},
                                {"image", textValue(picture.file)},
                                {"imagewidth", numberValue(picture.width)},
                                {"imageheight", numberValue(picture.height)},
                                {"properties", tiledPropertyList(tile.properties)}}));
      entries_[{shelf, lowerCase(tile.name)}] = {gid++, picture};
    }
    Value tileset = objectValue({{"name", textValue(title)},
                                 {"firstgid", numberValue(first)},
                                 {"tilewidth", numberValue(width)},
                                 {"tileheight", numberValue(height)},
                                 {"tilecount", numberValue(gid - first)},
                                 {"columns", numberValue(0)},
                                 {"tiles", tiles}});
    if (shelf == Symbols) {
      tileset.set("tileoffset",
                  objectValue({{"x", numberValue((tiledTilePixels - tiledSymbolPixels) / 2.0)},
                               {"y", numberValue(0)}}));
    } else if (shelf != Terrain) {
      tileset.set("objectalignment", textValue("bottom"));
    }
    if (gid > first) {
      tilesets_.append(std::move(tileset));
    }
  }
}

const TiledPalette::Entry& TiledPalette::entry(TiledShelf shelf, const std::string& name) const {
  return entries_.at({shelf, lowerCase(name)});
}

}  // namespace anabasis
