#include "app/screens/Production.hpp"

#include "app/input/InputReader.hpp"
#include "app/screens/detail/ModShelf.hpp"
#include "content/IgnoredFiles.hpp"
#include "presentation/baking/Baking.hpp"

namespace anabasis {
namespace {

void warnOfIgnoredFiles(const std::vector<std::filesystem::path>& folders, Notices& notices) {
  std::string ignored;
  for (const IgnoredFile& file : ignoredFilesInEach(folders)) {
    ignored += file.message + '\n';
  }
  if (!ignored.empty()) {
    notices.warn("Some files in the content folder are not read.", ignored);
  }
}

}  // namespace

Production::Production(Options given, ContentFiles files, Vocabulary vocabulary, SavePlace save,
                       Notices& notices)
    : options(std::move(given)),
      content(std::move(files), std::move(vocabulary)),
      art(content.files()),
      canvas(art, keyNames()),
      autosave(std::move(save.file), content, notices, save.perCampaign) {}

std::unique_ptr<Production> Production::ofCommandLine(Options options, Vocabulary vocabulary,
                                                      const UserFiles& userFiles,
                                                      Notices& notices) {
  const std::vector<std::filesystem::path> folders = contentFoldersOf(options.run);
  try {
    bakeMods(folders);
  } catch (const DataError& error) {
    notices.warn("Some art or sound in the content folder cannot be baked.", error.what());
  }
  auto production = std::make_unique<Production>(
      std::move(options), ContentFiles::withMods(folders), std::move(vocabulary),
      SavePlace{userFiles.save, userFiles.savePerCampaign}, notices);
  warnOfIgnoredFiles(folders, notices);
  return production;
}

std::unique_ptr<Production> Production::withMod(const std::filesystem::path& mod,
                                                const UserFiles& userFiles,
                                                Notices& notices) const {
  Options modded = options;
  addContentFolder(modded.run, mod);
  const std::vector<std::filesystem::path> folders = contentFoldersOf(modded.run);
  bakeMods(folders);
  ContentFiles files = ContentFiles::withMods(folders);
  // A campaign of its own has the save that --content would give it.
  SavePlace save{userFiles.save, lastModHasCampaign(files)};
  if (!save.perCampaign && !save.file.empty()) {
    save.file = save.file.parent_path() / "mod-saves" / mod.filename() / save.file.filename();
  }
  auto production = std::make_unique<Production>(std::move(modded), std::move(files),
                                                 content.vocabulary(), std::move(save), notices);
  warnOfIgnoredFiles({mod}, notices);
  return production;
}

}  // namespace anabasis
