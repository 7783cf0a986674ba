#include "data/Editions.hpp"

#include <algorithm>
#include <array>

#include "data/ContentFiles.hpp"
#include "data/Spelling.hpp"
#include "platform/system/Process.hpp"

namespace anabasis {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view asidePrefix = "shipped_";
constexpr std::array atlasEndings{".atlas.json", ".atlas.png"};

/// A folder whose files are known by their names.
struct NamedFolder {
  std::string_view path;
  std::string_view extension;
  /// The folder that shares its names, or itself.
  std::string_view twin;
  /// The keys, in any file, whose texts name its files.
  std::array<std::string_view, 7> keys;
};

constexpr std::array<NamedFolder, 7> namedFolders{{
    {"creatures", ".json", "objects", {"kind", "inherits"}},
    {"objects", ".json", "creatures", {"kind", "inherits", "onto", "drops", "food", "site"}},
    {"items", ".json", "items", {"item", "gifts", "stock", "needs", "reward", "wears", "with"}},
    {"behaviors", ".behavior", "behaviors", {"tree"}},
    {"tokens", ".json", "tokens", {}},
    {"figures", ".json", "figures", {"figure", "like"}},
    {"art", atlasEndings[0], "art", {"sheets"}},
}};

fs::path pathIn(std::string_view folder, const std::string& name, std::string_view ending) {
  return fs::path{folder} / (name + std::string{ending});
}

bool hasEditionKey(const ContentFiles& files, const fs::path& relative) {
  try {
    return files.read(relative).find(editionKey) != nullptr;
  } catch (const DataError&) {
    return false;  // Whatever needs the file reports its fault.
  }
}

using NamesByFolder = std::map<std::string_view, std::vector<std::string>>;

NamesByFolder listLaterAdditions(const ContentFiles& game) {
  NamesByFolder additions;
  for (const NamedFolder& folder : namedFolders) {
    std::vector<std::string>& names = additions[folder.path];
    names = game.namesIn(folder.path, folder.extension);
    std::erase_if(names, [&](const std::string& name) {
      return !hasEditionKey(game, pathIn(folder.path, name, folder.extension));
    });
  }
  return additions;
}

/// The mod's files that have this name, in any letter case.
std::vector<fs::path> namesakesIn(const ContentFiles& mod, const NamedFolder& folder,
                                  const std::string& name) {
  std::vector<fs::path> namesakes;
  for (const std::string_view place : {folder.path, folder.twin}) {
    for (const std::string& own : mod.namesIn(place, folder.extension)) {
      if (lowerCase(own) == lowerCase(name)) {
        namesakes.push_back(pathIn(place, own, folder.extension));
      }
    }
  }
  return namesakes;
}

using PathTest = std::function<bool(const fs::path&)>;

Value followName(const Value& name, std::string_view key, const PathTest& exists) {
  const fs::path aside = asidePath(name.text());
  const bool wasSetAside = std::ranges::any_of(namedFolders, [&](const NamedFolder& folder) {
    return std::ranges::count(folder.keys, key) > 0 &&
           exists(pathIn(folder.path, aside.string(), folder.extension));
  });
  return wasSetAside ? Value{Value::Type::Text, name.place(), 0.0, aside.generic_string()} : name;
}

Value followNames(const Value& value, std::string_view key, const PathTest& exists) {
  if (value.is(Value::Type::Text) && !key.empty()) {
    return followName(value, key, exists);
  }
  if (value.is(Value::Type::List)) {
    Value list{Value::Type::List, value.place()};
    for (const Value& item : value.items()) {
      list.append(followNames(item, key, exists));
    }
    return list;
  }
  if (value.is(Value::Type::Object)) {
    Value object{Value::Type::Object, value.place()};
    for (const Value& member : value.members()) {
      object.set(member.key(), followNames(member, member.key(), exists));
    }
    return object;
  }
  return value;
}

}  // namespace

std::vector<fs::path> shippedRoots() {
  const fs::path share = installationFolder() / "share" / "anabasis";
  return {share / "assets", share / "baked", share};
}

bool isShipped(const Place& place) {
  // In a build tree, assets/ and levels/ are links to the sources.
  static const std::vector<std::string> folders = [] {
    std::vector<std::string> found;
    for (const char* name : {"assets", "baked", "levels"}) {
      std::error_code ignored;
      found.push_back((fs::weakly_canonical(shippedRoots().back() / name, ignored) / "").string());
    }
    return found;
  }();
  return place.file != nullptr && std::ranges::any_of(folders, [&](const std::string& folder) {
           return place.file->starts_with(folder);
         });
}

bool isLaterAddition(const Value& file) {
  return isShipped(file.place()) && file.is(Value::Type::Object) &&
         file.find(editionKey) != nullptr;
}

fs::path asidePath(const fs::path& file) {
  return file.parent_path() / (std::string{asidePrefix} + file.filename().string());
}

std::map<fs::path, fs::path> filesSetAsideFor(const ContentFiles& own) {
  const ContentFiles game{shippedRoots()};
  static const NamesByFolder additions = listLaterAdditions(game);

  std::map<fs::path, fs::path> moved;
  const auto setAside = [&](const fs::path& file) {
    // The inspector saves an edit of a file that was set aside under its new name.
    const fs::path aside = asidePath(file);
    moved[aside] = own.find(aside).value_or(game.find(file).value_or(""));
    if (!own.find(file)) {
      moved[file].clear();
    }
  };
  const auto isCopy = [&](const fs::path& file) { return hasEditionKey(own, file); };
  for (const NamedFolder& folder : namedFolders) {
    for (const std::string& name : additions.at(folder.path)) {
      const std::vector<fs::path> namesakes = namesakesIn(own, folder, name);
      if (!std::ranges::all_of(namesakes, isCopy)) {
        setAside(pathIn(folder.path, name, folder.extension));
      }
    }
  }
  // A baked sheet has no key to tell by, so it goes with the figure of its name.
  for (const std::string& figure : game.namesIn("figures")) {
    const fs::path sheet = pathIn("art/figures", figure, atlasEndings[0]);
    if (own.find(sheet) && game.find(sheet) && !isCopy(pathIn("figures", figure, ".json"))) {
      for (const char* ending : atlasEndings) {
        setAside(pathIn("art/figures", figure, ending));
      }
    }
  }
  return moved;
}

Value followFilesSetAside(const Value& file, const PathTest& exists) {
  // A figure of the first release is drawn from a mod's sheet, as it always was.
  const bool keepsItsSheets = isLaterAddition(file);
  return followNames(file, {}, [&](const fs::path& aside) {
    return exists(aside) && (keepsItsSheets || *aside.begin() != "art");
  });
}

std::string_view usualName(std::string_view name) {
  return name.substr(name.starts_with(asidePrefix) ? asidePrefix.size() : 0);
}

}  // namespace anabasis
