#include "content/convert/TiledWriter.hpp"

#include <algorithm>
#include <cmath>

#include "content/Content.hpp"
#include "content/LevelReader.hpp"
#include "content/MapReader.hpp"
#include "content/tiled/TiledProperties.hpp"
#include "data/Fields.hpp"
#include "data/Spelling.hpp"
#include "data/Values.hpp"

namespace anabasis {
namespace {

/// Whether the number would come back from Tiled's six digits of pixels. If not, it stays as a
/// property too.
bool survivesTiled(double tiles) {
  return std::abs(tiles) < 2400 && tiles == std::round(tiles * 100) / 100;
}

bool survivesTiled(TiledPair pair) {
  return survivesTiled(pair.x) && survivesTiled(pair.y);
}

TiledPair tiledPairOf(const Value& pair) {
  return {exactNumber(pair.items()[0]), exactNumber(pair.items()[1])};
}

Value pixelValue(double pixels) {
  return numberValue(std::round(pixels * 1e4) / 1e4 + 0.0);
}

class TiledMapWriter {
 public:
  TiledMapWriter(const Value& file, const Content& content, const TiledPalette& palette)
      : file_(file),
        content_(content),
        palette_(palette),
        terrain_(readLevel("", file, content).map) {}

  Value write() {
    Fields fields{file_};
    int id = 0;
    for (const Value& spawn : fields.items("spawns")) {
      objectIds_.emplace(Fields{spawn}.text("id"), ++id);
    }
    objectIds_.erase("");
    std::ranges::for_each(fields.items("spawns"), [this](const Value& each) { addSpawn(each); });
    std::ranges::for_each(fields.items("rooms"), [this](const Value& each) { addRoom(each); });
    std::ranges::for_each(fields.items("decor"), [this](const Value& each) { addProp(each); });

    Value rest = file_;
    for (const char* key : {"map", "spawns", "rooms", "decor"}) {
      if (!fields.items(key).empty()) {
        rest.erase(key);
      }
    }
    addObjectLayer("Props", props_, "#a0a0a4");
    addTileLayer("Terrain", terrainCells());
    addTileLayer("Symbols", symbolCells());
    addObjectLayer("Rooms", rooms_, "#6b5a8e", "room");
    addObjectLayer("Areas", areas_, "#7c2a1c", "encounter");
    addObjectLayer("Spawns", spawns_, "#2f6f66");
    return objectValue({{"type", textValue("map")},
                        {"version", textValue("1.8")},
                        {"orientation", textValue("orthogonal")},
                        {"renderorder", textValue("right-down")},
                        {"width", numberValue(terrain_.width())},
                        {"height", numberValue(terrain_.height())},
                        {"tilewidth", numberValue(tiledTilePixels)},
                        {"tileheight", numberValue(tiledTilePixels)},
                        {"infinite", booleanValue(false)},
                        {"backgroundcolor", textValue("#dd8c48")},
                        {"nextlayerid", numberValue(layerCount_ + 1)},
                        {"nextobjectid", numberValue(objectCount_ + 1)},
                        {"properties", tiledPropertyList(flattenForTiled(rest))},
                        {"tilesets", palette_.tilesets()},
                        {"layers", layers_}});
  }

 private:
  using Cells = std::vector<std::uint32_t>;

  std::uint32_t& cellIn(Cells& cells, int x, int y) const {
    const int index = (terrain_.height() - 1 - y) * terrain_.width() + x;
    return cells[static_cast<std::size_t>(index)];
  }

  Cells emptyCells() const {
    return Cells(static_cast<std::size_t>(terrain_.width()) *
                 static_cast<std::size_t>(terrain_.height()));
  }

  Cells terrainCells() const {
    Cells cells = emptyCells();
    for (const TiledTerrain& each : tiledTerrains) {
      const std::uint32_t gid = palette_.entry(TiledShelf::Terrain, std::string{each.name}).gid;
      for (int y = 0; y < terrain_.height(); ++y) {
        for (int x = 0; x < terrain_.width(); ++x) {
          // Air in two corners keeps the level's size if the map is made infinite.
          const bool isCorner =
              (x == 0 && y == terrain_.height() - 1) || (x == terrain_.width() - 1 && y == 0);
          if (terrain_.at(x, y) == tileOf(each.symbol) && (each.symbol != '.' || isCorner)) {
            cellIn(cells, x, y) = gid;
          }
        }
      }
    }
    return cells;
  }

  Cells symbolCells() const {
    Cells cells = emptyCells();
    for (const auto& [name, kind] : content_.definitions()) {
      if (kind->symbol == '\0' || kind->isAbstract) {
        continue;
      }
      int y = terrain_.height();
      for (const Value& row : file_.find("map")->items()) {
        --y;
        const std::string& text = row.text();
        for (auto x = text.find(kind->symbol); x != std::string::npos;
             x = text.find(kind->symbol, x + 1)) {
          if (terrain_.at(static_cast<int>(x), y) == Tile::Empty) {
            cellIn(cells, static_cast<int>(x), y) = palette_.entry(TiledShelf::Symbols, name).gid;
          }
        }
      }
    }
    return cells;
  }

  void addLayer(const char* name, const char* type, Value layer) {
    layer.set("id", numberValue(++layerCount_));
    layer.set("name", textValue(name));
    layer.set("type", textValue(type));
    layer.set("opacity", numberValue(1));
    layer.set("visible", booleanValue(true));
    layers_.append(std::move(layer));
  }

  void addTileLayer(const char* name, const Cells& cells) {
    Value data = listValue();
    for (const std::uint32_t gid : cells) {
      data.append(numberValue(gid));
    }
    Value layer = objectValue(
        {{"width", numberValue(terrain_.width())}, {"height", numberValue(terrain_.height())}});
    layer.set("data", std::move(data));
    addLayer(name, "tilelayer", std::move(layer));
  }

  void addObjectLayer(const char* name, const Value& objects, const char* colour,
                      const char* draws = nullptr) {
    Value layer = objectValue(
        {{"objects", objects}, {"color", textValue(colour)}, {"draworder", textValue("index")}});
    if (draws != nullptr) {
      layer.set("properties", tiledPropertyList({{"draws", {textValue(draws)}}}));
    }
    addLayer(name, "objectgroup", std::move(layer));
  }

  /// `at` is in tiles, and `size` in pixels. It takes "id" out of `keys` for its name, and the rest
  /// are its properties.
  Value newObject(TiledPair at, TiledPair size, Value keys, const TiledObjectFinder& finder = {}) {
    const std::string name = Fields{keys}.text("id");
    const bool fitsXml = std::ranges::none_of(name, [](unsigned char byte) { return byte < ' '; });
    if (!name.empty() && fitsXml) {
      keys.erase("id");
    }
    return objectValue({{"id", numberValue(++objectCount_)},
                        {"name", textValue(fitsXml ? name : "")},
                        {"x", pixelValue(at.x * tiledTilePixels)},
                        {"y", pixelValue((terrain_.height() - at.y) * tiledTilePixels)},
                        {"width", pixelValue(size.x)},
                        {"height", pixelValue(size.y)},
                        {"visible", booleanValue(true)},
                        {"properties", tiledPropertyList(flattenForTiled(keys, finder))}});
  }

  Value newTileObject(const TiledPalette::Entry& tile, TiledPair foot, TiledPair stretch,
                      bool isMirrored, const Value& keys, const TiledObjectFinder& finder = {}) {
    Value object = newObject(
        foot, {tile.picture.width * stretch.x, tile.picture.height * stretch.y}, keys, finder);
    object.set("gid", numberValue(tile.gid | (isMirrored ? tiledMirrored : 0)));
    return object;
  }

  static TiledPair takeFoot(Value& keys, bool isExact = true) {
    const TiledPair foot{exactNumber(*keys.find("x")), exactNumber(*keys.find("y"))};
    if (isExact && survivesTiled(foot)) {
      keys.erase("x");
      keys.erase("y");
    }
    return foot;
  }

  static TiledPair takeSize(Value& keys, TiledPair own) {
    const Value* given = Fields{keys}.optional("with");
    if (given == nullptr || given->find("size") == nullptr) {
      return own;
    }
    const TiledPair size = tiledPairOf(*given->find("size"));
    if (survivesTiled(size) && survivesTiled(own) && (size.x != own.x || size.y != own.y)) {
      Value changes = *given;
      changes.erase("size");
      changes.members().empty() ? keys.erase("with") : keys.set("with", changes);
    }
    return size;
  }

  void addSpawn(Value keys) {
    const std::shared_ptr<const Definition> kind = content_.kindNamed(*keys.find("kind"));
    const std::string name{kind->identity.kind.text()};
    const Value* changes = Fields{keys}.optional("with");
    const auto amended = changes != nullptr ? content_.amend(*kind, *changes) : kind;
    const auto finder = [&](const std::string& text) -> std::optional<int> {
      const auto found = objectIds_.find(text);
      const bool refers = std::ranges::any_of(
          amended->references, [&](const auto& reference) { return reference.id.text() == text; });
      return refers && found != objectIds_.end() ? std::optional{found->second} : std::nullopt;
    };
    const TiledPair own = tiledPairOf(*kind->source.find("size"));
    const TiledPair size = takeSize(keys, own);
    const TiledPair foot = takeFoot(keys, survivesTiled(size));
    keys.erase("kind");
    if (isTiledArea(*kind) && name != "room") {
      Value area = newObject({foot.x - size.x / 2, foot.y + size.y},
                             {size.x * tiledTilePixels, size.y * tiledTilePixels}, keys, finder);
      area.set("type", textValue(name));
      areas_.append(std::move(area));
      return;
    }
    const bool facesLeft = lowerCase(Fields{keys}.text("facing")) == "left";
    if (facesLeft) {
      keys.erase("facing");
    }
    spawns_.append(newTileObject(palette_.entry(TiledShelf::Kinds, name), foot,
                                 {size.x / own.x, size.y / own.y}, facesLeft, keys, finder));
  }

  void addRoom(Value keys) {
    const TiledPair from = tiledPairOf(*keys.find("from"));
    const TiledPair to = tiledPairOf(*keys.find("to"));
    if (survivesTiled(from) && survivesTiled(to) && from.x <= to.x && from.y <= to.y) {
      keys.erase("from");
      keys.erase("to");
    }
    Value room = newObject(
        {std::min(from.x, to.x), std::max(from.y, to.y)},
        {std::abs(to.x - from.x) * tiledTilePixels, std::abs(to.y - from.y) * tiledTilePixels},
        keys);
    room.set("type", textValue("room"));
    rooms_.append(std::move(room));
  }

  void addProp(Value keys) {
    const TiledPalette::Entry& tile = palette_.entry(TiledShelf::Props, keys.find("prop")->text());
    const Value* given = Fields{keys}.optional("scale");
    const double scale = given != nullptr ? exactNumber(*given) : 1.0;
    const bool isFlipped = Fields{keys}.boolean("flipped", false);
    keys.erase("prop");
    if (scale != 1.0 && survivesTiled(scale)) {
      keys.erase("scale");
    }
    if (isFlipped) {
      keys.erase("flipped");
    }
    const TiledPair foot = takeFoot(keys);
    props_.append(newTileObject(tile, foot, {scale, scale}, isFlipped, keys));
  }

  const Value& file_;
  const Content& content_;
  const TiledPalette& palette_;
  TileMap terrain_;
  std::map<std::string, int> objectIds_;
  int objectCount_ = 0;
  int layerCount_ = 0;
  Value layers_ = listValue();
  Value props_ = listValue();
  Value rooms_ = listValue();
  Value areas_ = listValue();
  Value spawns_ = listValue();
};

}  // namespace

Value tiledFromLevel(const Value& file, const Content& content, const TiledPalette& palette) {
  return TiledMapWriter{file, content, palette}.write();
}

}  // namespace anabasis
