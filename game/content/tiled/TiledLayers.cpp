#include "content/tiled/TiledLayers.hpp"

#include <cmath>

#include <fmt/format.h>

#include "content/tiled/TiledCells.hpp"
#include "content/tiled/TiledProperties.hpp"
#include "core/MapLimits.hpp"
#include "data/Values.hpp"

namespace anabasis {
namespace {

constexpr std::size_t mostCellsInAllLayers = 4 * maxMapWidth * maxMapHeight;

class TiledLayerReader {
 public:
  TiledLayerReader(const TiledNode& map, TiledPair tile) : map_(map), tile_(tile) {}

  void addLayersOf(const TiledNode& group, TiledPair groupOffset) {
    for (const Value& item : group.items("layers")) {
      const std::string name = TiledNode{item, group.place()}.text("name");
      const TiledNode layer{item, placeWithin(map_.place(), ": ", "layer", name)};
      const TiledProperties properties = readTiledProperties(layer);
      const auto property = [&](const char* key, const Value& fallback) {
        const auto found = properties.find(key);
        return found != properties.end() ? placedAt(found->second.value, layer.place()) : fallback;
      };
      if (property("ignore", booleanValue(false)).boolean()) {
        continue;
      }
      const TiledPair offset{groupOffset.x + layer.number("offsetx"),
                             groupOffset.y + layer.number("offsety")};
      const std::string type = layer.text("type");
      if (type == "group") {
        addLayersOf(layer, offset);
      } else if (type == "tilelayer") {
        addTiles(layer, offset);
      } else if (type == "objectgroup") {
        const Value draws = property("draws", {});
        addObjects(layer, offset, draws.is(Value::Type::Null) ? Name{} : draws.name());
      } else if (type != "imagelayer") {
        layer.fail(R"(its "type" must be tilelayer, objectgroup, imagelayer or group)");
      }
    }
  }

  TiledLayers take() { return std::move(layers_); }

 private:
  void addTiles(const TiledNode& layer, TiledPair offset) {
    const TiledPair shift{offset.x / tile_.x, offset.y / tile_.y};
    if (shift.x != std::round(shift.x) || shift.y != std::round(shift.y) ||
        std::hypot(shift.x, shift.y) > Value::largest) {
      layer.fail(fmt::format("it is offset by {}, {} pixels; make that a whole number of tiles",
                             offset.x, offset.y));
    }
    if (layer.find("chunks") != nullptr) {
      for (const Value& chunk : layer.items("chunks")) {
        addBlock(layer, {chunk, layer.place()}, shift);
      }
    } else if (!map_.flag("infinite") || hasCells(layer)) {
      addBlock(layer, layer, shift);
    }
  }

  /// An empty layer of an infinite map has neither chunks nor cells.
  static bool hasCells(const TiledNode& layer) {
    const Value* data = layer.find("data");
    return data != nullptr && (!data->is(Value::Type::Text) ||
                               data->text().find_first_not_of(" \t\r\n") != std::string::npos);
  }

  void addBlock(const TiledNode& layer, const TiledNode& block, TiledPair shift) {
    const int width = block.integer("width", map_.integer("width"));
    const int height = block.integer("height", map_.integer("height"));
    checkTiledSize(block, width, height);
    const std::size_t count = static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    if (cells_ += count; cells_ > mostCellsInAllLayers) {
      layer.fail(fmt::format("the layers have more than the limit of {} tiles in all",
                             mostCellsInAllLayers));
    }
    layers_.blocks.push_back({layer.place(), block.integer("x") + static_cast<int>(shift.x),
                              block.integer("y") + static_cast<int>(shift.y), width,
                              readTiledCells(layer, block, count)});
  }

  void addObjects(const TiledNode& layer, TiledPair offset, const Name& usualClass) {
    for (const Value& item : layer.items("objects")) {
      if (layers_.objects.size() == maxTiledObjects) {
        layer.fail(fmt::format("the map has more than the limit of {} objects", maxTiledObjects));
      }
      const TiledNode object{item, layer.place()};
      const std::string label = fmt::format("object {}", object.integer("id"));
      layers_.objects.push_back(
          {{item, placeWithin(layer.place(), ", ", label, object.text("name"))},
           offset,
           std::string{usualClass.text()}});
    }
  }

  const TiledNode& map_;
  TiledPair tile_;
  std::size_t cells_ = 0;
  TiledLayers layers_;
};

}  // namespace

TiledLayers readTiledLayers(const TiledNode& map, TiledPair tile) {
  TiledLayerReader reader{map, tile};
  reader.addLayersOf(map, {});
  return reader.take();
}

void checkTiledSize(const TiledNode& node, std::int64_t width, std::int64_t height) {
  if (width < 1 || height < 1 || width > std::int64_t{maxMapWidth} ||
      height > std::int64_t{maxMapHeight}) {
    node.fail(fmt::format("it is {} by {} tiles, and the limit is from 1 by 1 to {} by {}", width,
                          height, maxMapWidth, maxMapHeight));
  }
}

}  // namespace anabasis
