#include "world/Check.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <sstream>

#include "content/CampaignReader.hpp"
#include "content/ItemReader.hpp"
#include "content/LevelFiles.hpp"
#include "content/LevelReader.hpp"
#include "content/ModInfo.hpp"
#include "content/PlanReader.hpp"
#include "content/trees/TreeReader.hpp"
#include "data/Json.hpp"
#include "data/Spelling.hpp"
#include "world/run/Recording.hpp"
#include "world/save/BestScores.hpp"
#include "world/save/ChallengeRecords.hpp"
#include "world/scenario/ScenarioFile.hpp"

namespace anabasis {
namespace {

void checkTree(const std::filesystem::path& path, const Content& content) {
  const Value file = readJsonFile(path, Dialect::Behavior);
  TreeShelf shelf{content.files()};
  shelf.add(ContentFiles{{std::filesystem::absolute(path).parent_path()}}, "");
  readTree(path.stem().string(), file, content.vocabulary(), shelf);
}

void checkBestScores(const std::filesystem::path& path) {
  std::ostringstream warnings;
  const BestScores scores{path, warnings};
  if (std::string faults = warnings.str(); !faults.empty()) {
    faults.pop_back();
    throw DataError{std::vector{faults}};
  }
}

bool hasAnyKey(const Value& file, std::initializer_list<std::string_view> keys) {
  return std::ranges::any_of(keys, [&file](auto key) { return file.find(key) != nullptr; });
}

/// How to tell one kind of the presentation's JSON files.
struct KindSigns {
  FileKind kind;
  std::string_view folder;
  std::string_view stem;
  std::array<std::string_view, 3> keys;
};

constexpr std::array<KindSigns, 13> presentationSigns{{
    {FileKind::Figure, "figures", "", {"sheets", "like", "rig"}},
    {FileKind::Rig, "rigs", "", {"bones", "clips", "poses"}},
    {FileKind::Region, "regions", "", {"palette", "terrain"}},
    {FileKind::Props, "props", "props", {"props"}},
    {FileKind::Sprites, "", "sprites", {"standIn", "objects"}},
    {FileKind::Effects, "", "effects", {"bursts", "cues", "streaks"}},
    {FileKind::Story, "", "story", {"opening", "ending"}},
    {FileKind::Title, "", "title", {"game", "trials"}},
    {FileKind::Settings, "", "settings", {"bindings", "masterVolume", "fullScreen"}},
    {FileKind::Recipes, "sounds", "", {"recipes", "roles"}},
    {FileKind::Music, "music", "", {"stepSeconds", "phrases", "sections"}},
    {FileKind::SoundIndex, "", "sound-index", {"sounds"}},
    {FileKind::WindowSize, "", "window", {"width", "height"}},
}};

std::optional<FileKind> presentationKindOf(const Value& file, const std::string& folder,
                                           const std::string& stem) {
  if (hasAnyKey(file, {"inherits"}) &&
      (folder == "regions" || hasAnyKey(file, {"palette", "backdrop", "foreground", "ambience"}))) {
    return FileKind::Region;
  }
  if (hasAnyKey(file, {"state", "goal", "tag", "text", "price", "inherits", "health", "tasks"})) {
    return std::nullopt;
  }
  // A rig may have any of a figure's keys, so here the folder comes first.
  for (const KindSigns& signs : presentationSigns) {
    if (!folder.empty() && folder == signs.folder) {
      return signs.kind;
    }
  }
  for (const KindSigns& signs : presentationSigns) {
    if (!hasAnyKey(file, {"size"}) && std::ranges::any_of(signs.keys, [&](std::string_view key) {
          return !key.empty() && hasAnyKey(file, {key});
        })) {
      return signs.kind;
    }
  }
  const auto named = std::ranges::find(presentationSigns, stem, &KindSigns::stem);
  return named != presentationSigns.end() ? std::optional{named->kind} : std::nullopt;
}

FileKind kindOfJson(const Value& file, const std::string& folder, const std::string& stem) {
  using Kind = FileKind;
  if (hasAnyKey(file, {"tests"})) {
    return Kind::Scenarios;
  }
  if (hasAnyKey(file, {"map", "spawns"}) || isFromEditor(file)) {
    return Kind::Level;
  }
  if (hasAnyKey(file, {"inputs"})) {
    return Kind::Recording;
  }
  if (hasAnyKey(file, {"gold", "quest"})) {
    return Kind::Save;
  }
  if (hasAnyKey(file, {"levels"})) {
    return Kind::Campaign;
  }
  if (hasAnyKey(file, {"records"})) {
    return Kind::Records;
  }
  if (hasAnyKey(file, {"best"})) {
    return Kind::BestScores;
  }
  if (const std::optional<Kind> kind = presentationKindOf(file, folder, stem)) {
    return *kind;
  }
  if (hasAnyKey(file, {"state", "goal"})) {
    return Kind::Plan;
  }
  // From here on, a name decides only when the telling key is missing or misspelt.
  if (hasAnyKey(file, {"tag", "count"}) || folder == "tokens") {
    return Kind::Tokens;
  }
  if (hasAnyKey(file, {"text", "price"}) || folder == "items") {
    return Kind::Item;
  }
  if (hasAnyKey(file, {"inherits", "size", "health", "tasks", "attacks"}) ||
      folder == "creatures" || folder == "objects") {
    return Kind::Definition;
  }
  if (folder == "scenarios") {
    return Kind::Scenarios;
  }
  if (stem == "mod") {
    return Kind::Mod;
  }
  if (stem == "scores") {
    return Kind::BestScores;
  }
  return stem == "campaign" ? Kind::Campaign : Kind::Level;
}

}  // namespace

FileKind kindOfFile(const std::filesystem::path& path) {
  constexpr std::array<std::pair<std::string_view, FileKind>, 8> endings{
      {{treeExtension, FileKind::Tree},
       {".svg", FileKind::Sheet},
       {".atlas.json", FileKind::Atlas},
       {".atlas.png", FileKind::Atlas},
       {".otf", FileKind::Font},
       {".ttf", FileKind::Font},
       {".wav", FileKind::Wave},
       {".ogg", FileKind::Wave}}};
  for (const auto& [ending, kind] : endings) {
    if (lowerCase(path.string()).ends_with(ending)) {
      return kind;
    }
  }
  if (hasEditorEnding(path)) {
    return FileKind::Level;
  }
  const Value file = readJsonFile(path);
  return kindOfJson(file, std::filesystem::absolute(path).parent_path().filename().string(),
                    path.stem().string());
}

void checkFile(const std::filesystem::path& path, const Content& content) {
  const std::string stem = path.stem().string();
  switch (kindOfFile(path)) {
    case FileKind::Level:
      readLevel(stem, readLevelFile(path), content);
      break;
    case FileKind::Definition:
      content.readLooseDefinition(stem, readJsonFile(path));
      break;
    case FileKind::Item:
      readItem("item", readJsonFile(path));
      break;
    case FileKind::Tokens:
      readTokenRules(readJsonFile(path), content.vocabulary());
      break;
    case FileKind::Tree:
      checkTree(path, content);
      break;
    case FileKind::Plan:
      readPlanningProblem(readJsonFile(path));
      break;
    case FileKind::Campaign:
      readCampaign(readJsonFile(path), content.files());
      break;
    case FileKind::Recording:
      readRecording(readJsonFile(path));
      break;
    case FileKind::Save:
      readSavedGame(readJsonFile(path));
      break;
    case FileKind::BestScores:
      checkBestScores(path);
      break;
    case FileKind::Scenarios:
      readScenarios(readJsonFile(path), std::filesystem::absolute(path).parent_path(), content);
      break;
    case FileKind::Mod:
      readModInfo(readJsonFile(path));
      break;
    case FileKind::Records:
      readRecords(readJsonFile(path));
      break;
    default:
      throw DataError{Place::wholeFile(path.string()),
                      "not checked: art, sound, story and settings are checked by the game, and by "
                      "the anabasis-sim that is built with it"};
  }
}

}  // namespace anabasis
