#include "CheckCommand.hpp"

#include <algorithm>
#include <iostream>

#include "SurveyReport.hpp"
#include "components/fixtures/MarkerComponent.hpp"
#include "content/LevelReader.hpp"
#include "content/trees/TreeShelf.hpp"
#include "data/Json.hpp"
#include "data/Spelling.hpp"
#include "world/Check.hpp"

namespace anabasis {
namespace {

/// Prints "`title`: ok" and the level's survey. A level with no exit is a trial, and has none.
void checkLevel(const std::string& title, const std::string& id, const Value& file,
                const Content& content, bool isShipped) {
  const Level level = readLevel(id, file, content);
  SurveyReport report;
  if (std::ranges::any_of(level.spawns, [](const Spawn& spawn) {
        const auto* marker = spawn.definition->find<MarkerSettings>();
        return marker != nullptr && marker->role == MarkerComponent::Role::Exit;
      })) {
    report = reportOf(surveyLevel(content, level), file, isShipped);
  }
  if (report.faults.empty()) {
    std::cout << title << ": ok\n" << report.summary << std::flush;
  }
  for (const std::string& warning : report.warnings) {
    std::cerr << warning << '\n';
  }
  if (!report.faults.empty()) {
    throw DataError{report.faults};
  }
}

void checkNamedFile(const std::filesystem::path& path, const Content& content) {
  if (lowerCase(path.extension().string()) != treeExtension) {
    const Value file = readJsonFile(path);
    if (file.find("map") != nullptr) {
      checkLevel(path.string(), path.stem().string(), file, content, false);
      return;
    }
  }
  checkFile(path, content);
  std::cout << path.string() << ": ok\n";
}

}  // namespace

void checkFiles(const std::vector<std::filesystem::path>& files,
                const std::filesystem::path& overlay) {
  const Content content{ContentFiles::shipped(overlay)};
  // Not a Faults, which would stop at the first file that has a hundred.
  std::vector<std::string> faults;
  const auto attempt = [&faults](const auto& step) {
    try {
      step();
    } catch (const DataError& error) {
      faults.emplace_back(error.what());
    }
  };
  for (const std::filesystem::path& file : files) {
    attempt([&] { checkNamedFile(file, content); });
  }
  if (files.empty()) {
    std::cout << content.definitions().size() << " kinds, " << content.items().size() << " items, "
              << content.treeCount() << " trees: ok\n";
    const ContentFiles shipped = ContentFiles::shipped();
    for (const std::string& level : content.files().namesIn("levels")) {
      attempt([&] {
        const std::string relative = "levels/" + level + ".json";
        checkLevel("level " + level, level, content.files().read(relative), content,
                   content.files().find(relative) == shipped.find(relative));
      });
    }
  }
  if (!faults.empty()) {
    throw DataError{faults};
  }
}

}  // namespace anabasis
