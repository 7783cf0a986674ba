#include "data/Catalogues.hpp"

#include <algorithm>
#include <array>

namespace anabasis {
namespace {

constexpr std::array catalogueFiles{"props.json", "sprites.json", "effects.json",
                                    "sound-index.json"};
constexpr std::array catalogueFolders{"props", "sounds"};
constexpr std::array catalogueSections{"props",   "objects", "bursts",  "cues",
                                       "streaks", "sounds",  "recipes", "roles"};

}  // namespace

bool isCatalogue(const std::filesystem::path& relative) {
  return std::ranges::count(catalogueFiles, relative.string()) > 0 ||
         std::ranges::count(catalogueFolders, relative.parent_path().string()) > 0;
}

Value withShippedEntries(Value own, const Value& shipped) {
  const Value* usualSheet = shipped.find("sheet");
  // The mod's catalogue may have another sheet as its usual one.
  const auto onItsOwnSheet = [usualSheet](Value entry) {
    if (usualSheet != nullptr && entry.find("sheet") == nullptr) {
      entry.set("sheet", *usualSheet);
    }
    return entry;
  };
  if (usualSheet != nullptr && own.find("sheet") == nullptr) {
    own.set("sheet", *usualSheet);
  }
  if (const Value* standIn = shipped.find("standIn");
      standIn != nullptr && own.find("standIn") == nullptr) {
    own.set("standIn", onItsOwnSheet(*standIn));
  }
  for (const char* key : catalogueSections) {
    const Value* section = shipped.find(key);
    if (section == nullptr) {
      continue;
    }
    const Value* changes = own.find(key);
    Value merged = changes != nullptr ? *changes : Value{Value::Type::Object, section->place()};
    for (const Value& entry : section->members()) {
      const std::string& name = entry.key();
      if (const Value* change = merged.find(name); change == nullptr) {
        merged.set(name, onItsOwnSheet(entry));
      } else if (change->is(Value::Type::Null)) {
        merged.erase(name);
      }
    }
    own.set(key, std::move(merged));
  }
  return own;
}

}  // namespace anabasis
