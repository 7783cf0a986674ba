#include "synth/RecipeBook.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "data/Fields.hpp"
#include "data/Spelling.hpp"

namespace anabasis {

namespace {

using Roles = std::map<std::string, Role>;

template <class Entry>
const Entry& lookUp(const std::map<std::string, Entry>& entries, std::string_view what,
                    const std::string& name, const Place& place) {
  if (const auto found = entries.find(name); found != entries.end()) {
    return found->second;
  }
  std::vector<std::string> names;
  names.reserve(entries.size());
  for (const auto& entry : entries) {
    names.push_back(entry.first);
  }
  throw DataError{place, unknownName(what, name, names)};
}

template <class Entry>
void define(std::map<std::string, Entry>& entries, const Value& value, Entry entry) {
  if (!entries.emplace(value.key(), std::move(entry)).second) {
    value.fail(fmt::format("\"{}\" is already defined in another file", value.key()));
  }
}

Role readRole(const Value& value) {
  Fields fields{value};
  const Role role{.loudnessDecibels = fields.required("loudness").number(-60.0F, -6.0F),
                  .varySemitones = fields.required("vary").number(0.0F, 12.0F),
                  .crowdLimit = fields.required("crowd").integer(1, 32),
                  .room = Room::read(fields.optional("room")),
                  .duckDecibels = fields.number("duck", 0.0F, 0.0F, 60.0F),
                  .isHeardEverywhere = fields.boolean("everywhere", false)};
  fields.finish();
  return role;
}

std::vector<Layer> readSoundLayers(Fields& fields) {
  std::vector<Layer> layers;
  for (const Value& layer : fields.required("layers").items()) {
    layers.push_back(readLayer(layer));
  }
  return layers;
}

/// The name becomes a file's name, and the key of a cue.
void requireRecipeName(const Value& value) {
  if (value.key().size() > Name::maxBytes || value.key().find('/') != std::string::npos) {
    value.fail(fmt::format("a recipe's name has no \"/\" and at most {} bytes", Name::maxBytes));
  }
}

Ambience readAmbienceRecipe(const Value& value) {
  requireRecipeName(value);
  Fields fields{value};
  Ambience ambience{.recipe = {.place = value.place(), .layers = readSoundLayers(fields)},
                    .seconds = fields.required("seconds").number(1.0F, longestSoundSeconds),
                    .loudnessDecibels = fields.required("loudness").number(-60.0F, -20.0F),
                    .room = Room::read(fields.optional("room"))};
  fields.finish();
  return ambience;
}

Recipe readRecipe(const Value& value, const Roles& roles) {
  requireRecipeName(value);
  Fields fields{value};
  Recipe recipe{.place = value.place()};
  if (const Value* role = fields.optional("role")) {
    recipe.role = lookUp(roles, "role", role->text(), role->place());
    recipe.role->loudnessDecibels += fields.number("louder", 0.0F, -20.0F, 6.0F);
    if (const Value* room = fields.optional("room")) {
      recipe.role->room = Room::read(room);
    }
  } else {
    for (const char* key : {"louder", "room"}) {
      if (const Value* stray = fields.optional(key)) {
        stray->fail(fmt::format(R"("{}" needs a "role")", key));
      }
    }
  }
  recipe.layers = readSoundLayers(fields);
  fields.finish();
  return recipe;
}

/// "voice." for a layer that uses "voice.*", and otherwise empty.
std::string wildcardStem(const Layer& layer) {
  const auto* reuse = std::get_if<Reuse>(&layer.source);
  const bool isWild = reuse != nullptr && reuse->recipe.ends_with(".*");
  return isWild ? reuse->recipe.substr(0, reuse->recipe.size() - 1) : std::string{};
}

Recipe withDetail(Recipe recipe, const std::string& detail) {
  for (Layer& layer : recipe.layers) {
    if (const std::string stem = wildcardStem(layer); !stem.empty()) {
      layer.source = Reuse{stem + detail};
    }
  }
  return recipe;
}

}  // namespace

RecipeBook::RecipeBook(const std::vector<Value>& documents) {
  Roles roles;
  std::vector<const Value*> entries;
  Faults faults;
  for (const Value& document : documents) {
    Fields fields{document};
    fields.format();
    for (const Value& role : fields.members("roles")) {
      define(roles, role, readRole(role));
    }
    for (const Value& recipe : fields.members("recipes")) {
      entries.push_back(&recipe);
    }
    for (const Value& ambience : fields.members("ambiences")) {
      faults.attempt([&] { define(ambiences_, ambience, readAmbienceRecipe(ambience)); });
    }
    fields.finish();
  }
  for (const Value* entry : entries) {
    faults.attempt([&] { define(recipes_, *entry, readRecipe(*entry, roles)); });
  }
  faults.throwIfAny();
  for (const Value* entry : entries) {
    if (entry->key().ends_with(".*")) {
      expandFamily(entry->key());
    }
  }
  for (const auto& entry : recipes_) {
    std::vector<const Recipe*> users;
    faults.attempt([&] { checkUses(entry.second, users); });
  }
  for (const auto& entry : ambiences_) {
    std::vector<const Recipe*> users;
    faults.attempt([&] { checkUses(entry.second.recipe, users); });
  }
  faults.throwIfAny();
}

const Recipe& RecipeBook::get(const std::string& name, const Place& usedAt) const {
  return lookUp(recipes_, "recipe", name, usedAt);
}

/// If "hit.*" uses "voice.*", each "voice.X" gives a "hit.X", unless that is written out.
void RecipeBook::expandFamily(const std::string& family) {
  const Recipe pattern = std::move(recipes_.extract(family).mapped());
  const auto wild = std::ranges::find_if(
      pattern.layers, [](const Layer& layer) { return !wildcardStem(layer).empty(); });
  if (wild == pattern.layers.end()) {
    throw DataError{pattern.place, R"(a family needs a layer that uses a name ending in ".*")"};
  }
  const std::string stem = wildcardStem(*wild);
  std::map<std::string, Recipe> members;
  for (const auto& entry : recipes_) {
    if (entry.first.starts_with(stem) && !entry.first.ends_with('*')) {
      const std::string detail = entry.first.substr(stem.size());
      members.emplace(family.substr(0, family.size() - 1) + detail, withDetail(pattern, detail));
    }
  }
  recipes_.merge(members);
}

void RecipeBook::checkUses(const Recipe& recipe, std::vector<const Recipe*>& users) const {
  if (std::ranges::find(users, &recipe) != users.end()) {
    throw DataError{recipe.place, "this recipe uses itself"};
  }
  users.push_back(&recipe);
  for (const Layer& layer : recipe.layers) {
    if (const auto* reuse = std::get_if<Reuse>(&layer.source)) {
      checkUses(get(reuse->recipe, layer.place), users);
    }
  }
  users.pop_back();
}

}  // namespace anabasis
