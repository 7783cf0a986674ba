#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "data/Value.hpp"

namespace anabasis {

/// A part of a Tiled file, such as a layer or an object, in the shape of Tiled's JSON format. XML
/// has only text, so text is taken for a number too. Keys that are not asked for are passed over.
class TiledNode {
 public:
  /// `object` must outlive the node. `place` says in words where it is.
  TiledNode(const Value& object, Place place);

  /// Makes the keys that this lacks come from a template's object.
  void inherit(const TiledNode& base) { base_ = object_ != base.object_ ? base.object_ : nullptr; }

  /// Null when the key is absent or null.
  const Value* find(std::string_view key) const;
  std::string text(std::string_view key) const;
  double number(std::string_view key, double fallback = 0.0) const;
  int integer(std::string_view key, int fallback = 0) const;
  bool flag(std::string_view key) const;
  const std::vector<Value>& items(std::string_view key) const;
  /// A tile's number with its flags, which is the value of "gid" or a cell of a layer.
  std::uint32_t gidIn(const Value& value) const;

  const Place& place() const { return place_; }
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  double numberIn(const Value& value, std::string_view what, double largest) const;

  const Value* object_;
  const Value* base_ = nullptr;
  Place place_;
};

/// `map.tmx: layer "Terrain"` from `map.tmx`, a `joint` of ": ", `layer` and the name, if any.
Place placeWithin(const Place& outer, std::string_view joint, std::string_view part,
                  std::string_view name = {});

}  // namespace anabasis
