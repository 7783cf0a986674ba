#include "world/Check.hpp"

#include <algorithm>

#include "content/ItemReader.hpp"
#include "content/LevelReader.hpp"
#include "content/PlanReader.hpp"
#include "content/trees/TreeReader.hpp"
#include "data/Json.hpp"
#include "data/Spelling.hpp"
#include "world/Recording.hpp"

namespace anabasis {
namespace {

void checkTree(const std::filesystem::path& path, const Content& content) {
  const Value file = readJsonFile(path, Dialect::Behavior);
  TreeShelf shelf{content.files()};
  shelf.add(ContentFiles{{std::filesystem::absolute(path).parent_path()}}, "");
  readTree(path.stem().string(), file, content.vocabulary(), shelf);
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
