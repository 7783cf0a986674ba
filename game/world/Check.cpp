#include "world/Check.hpp"

#include <algorithm>
#include <array>

#include "content/CampaignReader.hpp"
#include "content/ItemReader.hpp"
#include "content/LevelReader.hpp"
#include "content/PlanReader.hpp"
#include "content/trees/TreeReader.hpp"
#include "data/Json.hpp"
#include "data/Spelling.hpp"
#include "world/run/Recording.hpp"

namespace anabasis {
namespace {

void checkTree(const std::filesystem::path& path, const Content& content) {
  const Value file = readJsonFile(path, Dialect::Behavior);
  TreeShelf shelf{content.files()};
  shelf.add(ContentFiles{{std::filesystem::absolute(path).parent_path()}}, "");
  readTree(path.stem().string(), file, content.vocabulary(), shelf);
}

bool isForTheGameAlone(const std::filesystem::path& path) {
  constexpr std::array folders{"figures", "music", "props", "regions", "rigs", "sounds"};
  constexpr std::array files{"effects", "props", "settings", "sprites", "story", "title"};
  return std::ranges::count(folders, path.parent_path().filename().string()) > 0 ||
         std::ranges::count(files, path.stem().string()) > 0;
}

}  // namespace

void checkFile(const std::filesystem::path& path, const Content& content) {
  if (lowerCase(path.extension().string()) == treeExtension) {
    checkTree(path, content);
    return;
  }
  const Value file = readJsonFile(path);
  const std::string stem = path.stem().string();
  const std::filesystem::path folder = path.parent_path().filename();
  const auto hasAnyOf = [&file](std::initializer_list<std::string_view> keys) {
    return std::ranges::any_of(keys, [&file](auto key) { return file.find(key) != nullptr; });
  };
  // The folder decides only when the telling key is missing or misspelt.
  const bool isLevel = hasAnyOf({"map", "spawns"});
  if (!isLevel && hasAnyOf({"inputs"})) {
    readRecording(file);
  } else if (!isLevel && hasAnyOf({"gold", "quest"})) {
    readSavedGame(file);
  } else if (!isLevel && hasAnyOf({"levels"})) {
    readCampaign(file, content.files());
  } else if (!isLevel && isForTheGameAlone(path) &&
             !hasAnyOf({"state", "goal", "tag", "text", "price", "inherits", "health", "tasks"})) {
    file.fail("art, sound, story and settings are checked by the game, when it loads them");
  } else if (!isLevel && hasAnyOf({"state", "goal"})) {
    readPlanningProblem(file);
  } else if (!isLevel && (hasAnyOf({"tag", "count"}) || folder == "tokens")) {
    readTokenRules(file, content.vocabulary());
  } else if (!isLevel && (hasAnyOf({"text", "price"}) || folder == "items")) {
    readItem("item", file);
  } else if (!isLevel && (hasAnyOf({"inherits", "size", "health", "tasks", "attacks"}) ||
                          folder == "creatures" || folder == "objects")) {
    content.readLooseDefinition(stem, file);
  } else {
    readLevel(stem, file, content);
  }
}

}  // namespace anabasis
