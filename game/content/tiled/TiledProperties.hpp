#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "content/tiled/TiledNode.hpp"

// Tiled's properties are flat, so {"with": {"gate": {"shut": true}}} is "with.gate.shut". A number
// in a name counts in a list, from 1. What has no type in Tiled is JSON, in a text.

namespace anabasis {

struct TiledProperty {
  Value value;
  /// `value` is then the id of an object, or 0 for none.
  bool isReference = false;
};
using TiledProperties = std::map<std::string, TiledProperty>;

/// The properties of a map, layer, object or tile, as any version of Tiled writes them.
TiledProperties readTiledProperties(const TiledNode& owner);

/// The object that the properties spell. `nameOf` gives the spawn id of a referenced object.
Value nestTiledProperties(const TiledProperties& properties, const Place& place,
                          const std::function<std::string(const std::string&, int)>& nameOf);

/// The id of the object that a text names, if it names one.
using TiledObjectFinder = std::function<std::optional<int>(const std::string&)>;

/// The opposite of nestTiledProperties().
TiledProperties flattenForTiled(const Value& object, const TiledObjectFinder& objectNamed = {});

/// The value of "properties" in Tiled's JSON format.
Value tiledPropertyList(const TiledProperties& properties);

}  // namespace anabasis
