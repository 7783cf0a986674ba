#include "content/LevelFiles.hpp"

#include <algorithm>
#include <set>

#include "content/Content.hpp"
#include "content/tiled/TiledXml.hpp"
#include "data/Json.hpp"
#include "data/ReadFile.hpp"
#include "data/Spelling.hpp"
#include "platform/system/Files.hpp"

namespace anabasis {
namespace {

bool isFromLdtk(const Value& file) {
  return file.is(Value::Type::Object) &&
         (file.find("__header__") != nullptr || file.find("jsonVersion") != nullptr ||
          file.find("layerInstances") != nullptr);
}

/// `file` is what was parsed from `path`.
Value asLevelJson(Value file, const std::filesystem::path& path, PaintedSpawns painted,
                  std::vector<std::filesystem::path>& linked) {
  if (isFromLdtk(file) || lowerCase(path.extension().string()).starts_with(".ldtk")) {
    throw DataError{Place::wholeFile(path.string()),
                    "this is an LDtk file, which the game cannot read. Make the level in Tiled: "
                    "`anabasis-sim convert forge mine.tmx` writes a map to start from"};
  }
  const bool isOurs = file.is(Value::Type::Object) && file.find("map") != nullptr;
  if (isFromEditor(file) || (hasEditorEnding(path) && !isOurs)) {
    return levelFromTiled(file, path, painted, linked);
  }
  return file;
}

Value parseLevelFile(const std::filesystem::path& path) {
  return hasEditorEnding(path) || lowerCase(path.extension().string()) == ".xml"
             ? parseTiledFile(readFile(path), path.string())
             : readJsonFile(path);
}

}  // namespace

std::vector<std::string> levelNames(const ContentFiles& files) {
  std::set<std::string> names;
  for (const std::string_view ending : levelEndings) {
    const std::vector<std::string> found = files.namesIn("levels", ending);
    names.insert(found.begin(), found.end());
  }
  return {names.begin(), names.end()};
}

std::optional<std::filesystem::path> findLevel(const ContentFiles& files, const std::string& name) {
  std::vector<std::filesystem::path> found;
  for (const std::string_view ending : levelEndings) {
    if (std::filesystem::path relative = "levels/" + name + std::string{ending};
        files.find(relative)) {
      found.push_back(std::move(relative));
    }
  }
  for (const std::filesystem::path& root : files.roots()) {
    const auto held = std::ranges::find_if(
        found, [&root](const std::filesystem::path& file) { return existsAsSpelt(root, file); });
    if (held != found.end()) {
      return *held;
    }
  }
  return found.empty() ? std::nullopt : std::optional{found.front()};
}

bool hasEditorEnding(const std::filesystem::path& path) {
  constexpr std::array<std::string_view, 8> endings{".tmx", ".tmj", ".tsx",  ".tsj",
                                                    ".tx",  ".tj",  ".ldtk", ".ldtkl"};
  return std::ranges::count(endings, lowerCase(path.extension().string())) > 0;
}

bool isFromEditor(const Value& file) {
  return isFromLdtk(file) || (file.is(Value::Type::Object) && file.find("tilewidth") != nullptr &&
                              file.find("format") == nullptr);
}

Value readLevelFile(const std::filesystem::path& path, PaintedSpawns painted) {
  std::vector<std::filesystem::path> linked;
  return asLevelJson(parseLevelFile(path), path, painted, linked);
}

Value readLevelNamed(const ContentFiles& files, const std::string& nameOrFile,
                     PaintedSpawns painted) {
  if (isLevelPath(nameOrFile, files)) {
    return readLevelFile(nameOrFile, painted);
  }
  const std::optional<std::filesystem::path> relative = findLevel(files, nameOrFile);
  if (!relative) {
    throw DataError{Place::wholeFile(nameOrFile),
                    unknownName("level", nameOrFile, levelNames(files))};
  }
  const std::filesystem::path path = files.locate(*relative);
  std::vector<std::filesystem::path> linked;
  return asLevelJson(hasEditorEnding(*relative) ? parseLevelFile(path) : files.read(*relative),
                     path, painted, linked);
}

std::vector<std::filesystem::path> filesLinkedFrom(const std::filesystem::path& path) {
  std::vector<std::filesystem::path> linked;
  try {
    asLevelJson(parseLevelFile(path), path, PaintedSpawns::Listed, linked);
  } catch (const DataError&) {
    return linked;  // Whatever reads the level reports its faults.
  }
  return linked;
}

}  // namespace anabasis
