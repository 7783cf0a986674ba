#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "data/Value.hpp"
#include "synth/Layer.hpp"
#include "synth/Room.hpp"

namespace anabasis {

/// An effect's place in the mix.
struct Role {
  float loudnessDecibels = 0.0F;
  float varySemitones = 0.0F;
  int crowdLimit = 0;
  Room room;
  float duckDecibels = 0.0F;
  bool isHeardEverywhere = false;
};

struct Recipe {
  Place place;
  /// A recipe with no role is only an ingredient of others, and is not baked.
  std::optional<Role> role;
  std::vector<Layer> layers;
};

/// A loop that plays behind a place.
struct Ambience {
  Recipe recipe;
  float seconds = 0.0F;
  /// Over the whole loop.
  float loudnessDecibels = 0.0F;
  Room room;
};

/// Every recipe by name. Once it is built, each reused recipe exists and none uses itself.
class RecipeBook {
 public:
  explicit RecipeBook(const std::vector<Value>& documents);

  /// The recipe with this name. An unknown name is a DataError at `usedAt`.
  const Recipe& get(const std::string& name, const Place& usedAt) const;
  const std::map<std::string, Recipe>& all() const { return recipes_; }
  const std::map<std::string, Ambience>& ambiences() const { return ambiences_; }

 private:
  void expandFamily(const std::string& family);
  void checkUses(const Recipe& recipe, std::vector<const Recipe*>& users) const;

  std::map<std::string, Recipe> recipes_;
  std::map<std::string, Ambience> ambiences_;
};

}  // namespace anabasis
