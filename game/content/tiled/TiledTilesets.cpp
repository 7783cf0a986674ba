#include "content/tiled/TiledTilesets.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/tiled/TiledProperties.hpp"
#include "content/tiled/TiledXml.hpp"
#include "data/Json.hpp"
#include "data/ReadFile.hpp"
#include "data/Spelling.hpp"
#include "data/Utf8.hpp"
#include "data/Values.hpp"

namespace anabasis {
namespace {

constexpr std::size_t mostLinkedFiles = 256;
constexpr std::size_t mostTilesets = 256;

TiledTile readTiledTile(const TiledNode& node) {
  const Value properties = placedAt(nestTiledProperties(readTiledProperties(node), node.place(),
                                                        [](const std::string& /*property*/,
                                                           int /*id*/) { return std::string{}; }),
                                    node.place());
  TiledTile tile{.picture = {node.number("imagewidth"), 0.0}};
  if (const Value* terrain = properties.find("terrain")) {
    std::vector<std::string> names;
    names.reserve(tiledTerrains.size());
    for (const TiledTerrain& each : tiledTerrains) {
      names.emplace_back(each.name);
    }
    tile.terrain = tiledTerrains.at(terrain->indexIn("terrain", names)).symbol;
  } else if (const Value* kind = properties.find("kind")) {
    tile.kind = kind->name().text();
  } else if (const Value* prop = properties.find("prop")) {
    tile.prop = prop->name().text();
  }
  if (const Value* symbol = properties.find("symbol")) {
    tile.symbol = symbol->text().size() == 1 ? symbol->text().front() : '\0';
  }
  if (const Value* measures = properties.find("measures")) {
    const std::vector<Value>& numbers = measures->items();
    if (numbers.size() != 4) {
      node.fail(R"("measures" must be four numbers)");
    }
    tile.picture = {numbers[0].real(1, 1e5), numbers[1].real(1, 1e5)};
    tile.size = {numbers[2].real(0, 1e5), numbers[3].real(0, 1e5)};
  }
  return tile;
}

TiledPair anchorOfAlignment(const std::string& alignment) {
  if (alignment.empty() || alignment == "unspecified") {
    return {0.0, 1.0};
  }
  const auto fraction = [](bool isFirst, bool isLast) {
    return isFirst ? 0.0 : (isLast ? 1.0 : 0.5);
  };
  return {fraction(alignment.ends_with("left"), alignment.ends_with("right")),
          fraction(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

TiledTileset readTiledTileset(const TiledNode& node) {
  TiledTileset tileset{.name = std::string{truncateUtf8(node.text("name"), 60)},
                       .anchor = anchorOfAlignment(node.text("objectalignment"))};
  if (const Value* offset = node.find("tileoffset")) {
    const TiledNode pair{*offset, node.place()};
    tileset.offset = {pair.number("x"), pair.number("y")};
  }
  const auto add = [&](const Value& entry) {
    const int id = TiledNode{entry, node.place()}.integer("id");
    TiledTile tile =
        readTiledTile({entry, placeWithin(node.place(), ", ", fmt::format("tile {}", id))});
    if (tile.terrain != '\0' || !tile.kind.empty() || !tile.prop.empty()) {
      tileset.tiles[static_cast<std::uint32_t>(id)] = std::move(tile);
    }
  };
  // Before Tiled 1.2, the JSON format kept the tiles' properties apart, by id.
  const Value* older = node.find("tileproperties");
  const Value* tiles = node.find("tiles");
  if (older != nullptr && older->is(Value::Type::Object)) {
    for (const Value& properties : older->members()) {
      add(objectValue({{"id", textValue(properties.key())}, {"properties", properties}}));
    }
  } else if (tiles != nullptr && !tiles->is(Value::Type::Object)) {
    std::ranges::for_each(node.items("tiles"), add);
  }
  return tileset;
}

}  // namespace

std::filesystem::path TiledLinks::resolve(const std::filesystem::path& from,
                                          const std::string& source) {
  // A path throws on malformed UTF-8, which quoting replaces.
  const Value wellFormed = parseJson(quoteJson(source), "");
  std::u8string name;
  for (const char byte : wellFormed.text()) {
    name += static_cast<char8_t>(byte == '\\' ? '/' : byte);
  }
  return (from.parent_path() / name).lexically_normal();
}

const Value& TiledLinks::document(const std::filesystem::path& path, std::string_view type,
                                  const TiledNode& user) {
  auto known = documents_.find(path);
  if (known == documents_.end()) {
    if (opened_.size() >= mostLinkedFiles) {
      user.fail(fmt::format("the map uses more than the limit of {} files", mostLinkedFiles));
    }
    if (std::ranges::count(opened_, path) == 0) {
      opened_.push_back(path);
    }
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(path, missing);
    if (missing) {
      user.fail(
          fmt::format("there is no {} at {}; put it there, or open the map in Tiled and "
                      "locate it",
                      type, path.string()));
    }
    if (bytes_ += size; bytes_ > maxFileBytes) {
      user.fail(fmt::format("the map's tilesets and templates are larger than the limit of {} MiB",
                            maxFileBytes >> 20U));
    }
    known = documents_.emplace(path, parseTiledFile(readFile(path), path.string())).first;
  }
  const std::string found = TiledNode{known->second, Place::wholeFile(path.string())}.text("type");
  if (!found.empty() && found != type) {
    user.fail(fmt::format("{} is not a {}", path.string(), type));
  }
  return known->second;
}

std::shared_ptr<const TiledTileset> TiledLinks::tileset(const TiledNode& entry,
                                                        const std::filesystem::path& from) {
  const std::string source = entry.text("source");
  if (source.empty()) {
    return std::make_shared<const TiledTileset>(readTiledTileset(entry));
  }
  if (source.starts_with(':') || source.starts_with("qrc:")) {
    // It is inside Tiled, as the one for automapping is.
    return std::make_shared<const TiledTileset>(TiledTileset{.name = source});
  }
  const std::filesystem::path path = resolve(from, source);
  std::shared_ptr<const TiledTileset>& known = tilesets_[path];
  if (!known) {
    known = std::make_shared<const TiledTileset>(
        readTiledTileset({document(path, "tileset", entry), Place::wholeFile(path.string())}));
  }
  return known;
}

std::string TiledTilesets::Found::fault() const {
  if (tileset == nullptr) {
    return fmt::format("tile {} is in none of the map's tilesets", id);
  }
  return fmt::format(
      "tile {} of the tileset {} means nothing to the game. Use the tilesets that `anabasis-sim "
      R"(convert` writes, or give the tile a property "terrain", "kind" or "prop", or give the )"
      R"(layer the property "ignore")",
      id, quoteJson(tileset->name));
}

void TiledTilesets::add(const TiledNode& entry, const std::filesystem::path& from,
                        TiledLinks& links) {
  if (byFirstGid_.size() == mostTilesets) {
    entry.fail(fmt::format("the map has more than the limit of {} tilesets", mostTilesets));
  }
  const auto first = static_cast<std::uint32_t>(entry.integer("firstgid", 1));
  const auto [added, isNew] = byFirstGid_.emplace(first, links.tileset(entry, from));
  if (!isNew) {
    entry.fail(fmt::format("another tileset begins at tile {} too", first));
  }
  for (const auto& [id, tile] : added->second->tiles) {
    if (tile.size.x > 0) {
      sizes_.emplace(lowerCase(tile.kind), tile.size);
    }
  }
}

TiledTilesets::Found TiledTilesets::find(std::uint32_t gid) const {
  gid &= ~tiledFlags;
  auto set = byFirstGid_.upper_bound(gid);
  if (set == byFirstGid_.begin()) {
    return {.id = gid};
  }
  --set;
  const auto tile = set->second->tiles.find(gid - set->first);
  return {set->second.get(), tile != set->second->tiles.end() ? &tile->second : nullptr,
          gid - set->first};
}

TiledPair TiledTilesets::sizeOf(const std::string& kind) const {
  const auto found = sizes_.find(lowerCase(kind));
  return found != sizes_.end() ? found->second : TiledPair{};
}

}  // namespace anabasis
