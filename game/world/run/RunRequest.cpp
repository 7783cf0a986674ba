#include "world/run/RunRequest.hpp"

#include "content/Content.hpp"
#include "data/Json.hpp"
#include "data/ModFolders.hpp"

namespace anabasis {
namespace {

std::string locateRecordedLevel(const std::string& level, const RunRequest& request) {
  const std::filesystem::path path = level;
  const std::filesystem::path beside =
      request.input.parent_path() / (path.is_absolute() ? path.filename() : path);
  std::error_code missing;
  const bool hasMoved = !std::filesystem::exists(path, missing) &&
                        std::filesystem::is_regular_file(beside, missing) &&
                        isLevelPath(level, ContentFiles::withMods(contentFoldersOf(request)));
  return hasMoved ? beside.string() : level;
}

}  // namespace

std::vector<std::filesystem::path> contentFoldersOf(const RunRequest& request) {
  std::vector<std::filesystem::path> folders = request.earlierContent;
  if (!request.content.empty()) {
    folders.push_back(request.content);
  }
  return folders;
}

void addContentFolder(RunRequest& request, const std::filesystem::path& folder) {
  if (!folder.empty()) {
    request.earlierContent = withModOnTop(contentFoldersOf(request), folder);
    request.earlierContent.pop_back();
    request.content = folder;
  }
}

Recording planRun(const RunRequest& request) {
  Recording plan = request.input.empty() ? Recording{} : readRecording(readJsonFile(request.input));
  if (!request.level.empty()) {
    plan.level = request.level;
    plan.campaign.reset();
  } else if (request.campaign && !plan.campaign) {
    plan.level.clear();
    plan.campaign.emplace();
  } else if (!plan.level.empty()) {
    plan.level = locateRecordedLevel(plan.level, request);
  }
  if (request.ticks) {
    plan.ticks = request.ticks;
  }
  RunSettings& settings = plan.settings;
  settings.seed = request.seed.value_or(settings.seed);
  settings.difficulty = request.difficulty.value_or(settings.difficulty);
  settings.invulnerable = settings.invulnerable || request.invulnerable;
  settings.tokens = settings.tokens && !request.noTokens;
  settings.respawns = settings.respawns || request.bot.has_value();
  return plan;
}

void recordRun(Recording recording, const RunRequest& request, const ContentFiles& files) {
  if (!recording.level.empty() && isLevelPath(recording.level, files)) {
    std::error_code gone;
    const std::filesystem::path whole = std::filesystem::canonical(recording.level, gone);
    recording.level = gone ? recording.level : whole.string();
  }
  writeRecording(recording, request.record);
}

}  // namespace anabasis
