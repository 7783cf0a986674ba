#include "check/PresentationCheck.hpp"

#include "check/LooseNames.hpp"
#include "check/PresentationFiles.hpp"
#include "content/LevelFiles.hpp"
#include "content/trees/TreeShelf.hpp"
#include "data/Json.hpp"

namespace anabasis {
namespace {

void checkLooseNames(const std::filesystem::path& path, FileKind kind, const LooseNames& names,
                     Findings& findings) {
  findings.attempt([&] {
    if (kind == FileKind::Level) {
      names.checkDefinition(readLevelFile(path), findings);
    } else if (kind == FileKind::Definition) {
      names.checkDefinition(readJsonFile(path), findings);
    } else if (kind == FileKind::Tree) {
      names.checkTree(readJsonFile(path, Dialect::Behavior), findings);
    } else if (kind == FileKind::Story) {
      names.checkStory(readJsonFile(path), findings);
    } else if (kind == FileKind::Title) {
      names.checkTitle(readJsonFile(path), findings);
    }
  });
}

}  // namespace

void checkAllPresentation(const ContentFiles& files, Findings& findings) {
  checkPresentation(files, findings);

  const LooseNames names{files};
  const auto checkOne = [&](const std::filesystem::path& relative, FileKind kind) {
    findings.attempt([&] { checkLooseNames(files.locate(relative), kind, names, findings); });
  };
  const auto checkFolder = [&](const std::filesystem::path& folder, FileKind kind) {
    const std::string extension{kind == FileKind::Tree ? treeExtension : ".json"};
    for (const std::string& name : files.namesIn(folder, extension)) {
      checkOne(folder / (name + extension), kind);
    }
  };
  checkFolder("creatures", FileKind::Definition);
  checkFolder("objects", FileKind::Definition);
  for (const std::string& level : levelNames(files)) {
    checkOne(findLevel(files, level).value_or(level), FileKind::Level);
  }
  checkFolder("behaviors", FileKind::Tree);
  checkOne("story.json", FileKind::Story);
  checkOne("title.json", FileKind::Title);
}

void checkPresentationOf(const std::filesystem::path& path, FileKind kind,
                         const ContentFiles& files, Findings& findings) {
  if (needsPresentation(kind)) {
    checkPresentationFile(path, kind, files, findings);
  }
  checkLooseNames(path, kind, LooseNames{files}, findings);
}

}  // namespace anabasis
