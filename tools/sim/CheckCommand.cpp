#include "CheckCommand.hpp"

#include <algorithm>
#include <iostream>
#include <set>

#include "SurveyReport.hpp"
#include "check/ColourCheck.hpp"
#include "check/ModBaker.hpp"
#include "check/PresentationCheck.hpp"
#include "components/fixtures/MarkerComponent.hpp"
#include "content/IgnoredFiles.hpp"
#include "content/LevelFiles.hpp"
#include "content/LevelReader.hpp"
#include "content/ModInfo.hpp"
#include "data/Json.hpp"
#include "world/Check.hpp"

namespace anabasis {
namespace {

// This file is in two programs: anabasis-check has the readers of art and sound, and anabasis-sim
// does not.
#ifdef ANABASIS_CHECKS_ART
constexpr bool isHeadless = false;
#else
constexpr bool isHeadless = true;
#endif

/// Returns the summary of the level's survey. A level with no exit is a trial, and has none.
std::string checkLevel(const std::string& id, const Value& file, const Content& content,
                       bool isShipped) {
  const Level level = readLevel(id, file, content);
  if constexpr (!isHeadless) {
    std::set<const Definition*> seen;
    for (const Spawn& spawn : level.spawns) {
      if (seen.insert(spawn.definition.get()).second) {
        checkColours(*spawn.definition, content.files());
      }
    }
  }
  SurveyReport report;
  if (std::ranges::any_of(level.spawns, [](const Spawn& spawn) {
        const auto* marker = spawn.definition->find<MarkerSettings>();
        return marker != nullptr && marker->role == MarkerComponent::Role::Exit;
      })) {
    report = reportOf(surveyLevel(content, level), file, isShipped);
  }
  for (const std::string& warning : report.warnings) {
    std::cerr << warning << '\n';
  }
  if (!report.faults.empty()) {
    throw DataError{report.faults};
  }
  return report.summary;
}

/// What is sound of the content. Unless `isSound`, it can be checked against but not played.
struct CheckedContent {
  Content content;
  bool isSound = false;
};

CheckedContent loadWhatIsSound(const std::vector<std::filesystem::path>& mods, Findings& findings) {
  Faults faults;
  Content content{ContentFiles::withMods(mods), Vocabulary::standard(), faults};
  return {std::move(content), findings.attempt([&] { faults.throwIfAny(); })};
}

void checkNamedFile(const std::filesystem::path& path, const CheckedContent& loaded,
                    Findings& findings) {
  if (std::error_code unused; std::filesystem::is_directory(path, unused)) {
    throw DataError{
        Place::wholeFile(path.string()),
        "is a folder. Name the files in it, or check a whole mod with --content FOLDER"};
  }
  const Content& content = loaded.content;
  const int errorsBefore = findings.errors();
  const FileKind kind = kindOfFile(path);
  std::string summary;
  findings.attempt([&] {
    if (kind == FileKind::Level && loaded.isSound) {
      summary = checkLevel(path.stem().string(), readLevelFile(path), content, false);
    } else if (isHeadless || !needsPresentation(kind)) {
      checkFile(path, content);
    }
    if constexpr (!isHeadless) {
      if (kind == FileKind::Definition) {
        checkColours(*content.readLooseDefinition(path.stem().string(), readJsonFile(path)),
                     content.files());
      }
    }
  });
  if constexpr (!isHeadless) {
    checkPresentationOf(path, kind, content.files(), findings);
  }
  if (loaded.isSound && findings.errors() == errorsBefore) {
    std::cout << path.string() << ": ok\n" << summary << std::flush;
  }
}

void checkAllContent(const CheckedContent& loaded, Findings& findings) {
  const Content& content = loaded.content;
  findings.attempt([&] { content.campaign(); });
  if constexpr (!isHeadless) {
    checkAllPresentation(content.files(), findings);
    for (const auto& named : content.definitions()) {
      findings.attempt([&] { checkColours(*named.second, content.files()); });
    }
  }
  if (findings.errors() == 0) {
    std::cout << content.definitions().size() << " kinds, " << content.items().size() << " items, "
              << content.treeCount() << " trees: ok\n"
              << (isHeadless ? "art and sound: not checked by a headless build\n"
                             : "art and sound: ok\n");
  }
  // The game's own scenarios need not hold for a mod.
  for (const std::string& name : ContentFiles{content.files().mods()}.namesIn("scenarios")) {
    findings.attempt(
        [&] { checkFile(content.files().locate("scenarios/" + name + ".json"), content); });
  }
  const ContentFiles shipped = ContentFiles::shipped();
  for (const std::string& level : levelNames(content.files())) {
    findings.attempt([&] {
      const std::filesystem::path relative = findLevel(content.files(), level).value_or("");
      const Value file = readLevelNamed(content.files(), level);
      if (!loaded.isSound) {
        readLevel(level, file, content);
        return;
      }
      const std::string summary = checkLevel(
          level, file, content, content.files().find(relative) == shipped.find(relative));
      std::cout << "level " << level << ": ok\n" << summary << std::flush;
    });
  }
}

}  // namespace

void checkFiles(const std::vector<std::filesystem::path>& files,
                const std::vector<std::filesystem::path>& mods) {
  Findings findings;
  if constexpr (!isHeadless) {
    findings.attempt([&] { bakeSources(mods); });
  }
  const CheckedContent loaded = loadWhatIsSound(mods, findings);
  for (const std::filesystem::path& mod : mods) {
    findings.attempt([&] { modInfoOf(mod); });
  }
  for (const IgnoredFile& file : ignoredFilesInEach(mods)) {
    if (file.isMisnamed) {
      findings.add(DataError{std::vector{file.message}});
    } else {
      std::cerr << "warning: " << file.message << '\n';
    }
  }
  for (const std::filesystem::path& file : files) {
    findings.attempt([&] { checkNamedFile(file, loaded, findings); });
  }
  if (files.empty()) {
    checkAllContent(loaded, findings);
  }
  findings.throwIfAny();
}

}  // namespace anabasis
