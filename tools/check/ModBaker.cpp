#include "check/ModBaker.hpp"

#include <iostream>

#include <fmt/format.h>

#include "check/ContentRecipes.hpp"
#include "check/Findings.hpp"
#include "check/ModEffects.hpp"
#include "data/ReadFile.hpp"
#include "data/WriteFile.hpp"
#include "platform/system/Files.hpp"
#include "platform/system/Process.hpp"
#include "presentation/art/AtlasFormat.hpp"
#include "presentation/baking/BakeList.hpp"
#include "presentation/baking/Baking.hpp"
#include "presentation/sound/SoundFiles.hpp"
#include "presentation/sound/SoundIndex.hpp"
#include "sheet/BakeSheet.hpp"
#include "synth/Bake.hpp"

namespace anabasis {
namespace {

namespace fs = std::filesystem;

/// A folder of this process's own beside a mod's cache, so that nobody reads a half-baked file.
class Oven {
 public:
  explicit Oven(const fs::path& mod)
      : path_(requireBakedFolderOf(mod) += fmt::format(".new-{}", processId())) {
    clear();
    requireWritten(path_.parent_path(), createPrivateFolders(path_));
  }
  ~Oven() { clear(); }
  Oven(const Oven&) = delete;
  Oven& operator=(const Oven&) = delete;

  const fs::path& path() const { return path_; }

 private:
  void clear() const {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  fs::path path_;
};

fs::path withEnding(fs::path file, std::string_view ending) {
  return file.replace_extension(ending);
}

void bakeSheetFile(const fs::path& source, const fs::path& stem) {
  const Place place = Place::wholeFile(source.string());
  try {
    bakeSheet("rsvg-convert", fs::absolute(source).string(), stem.string());
  } catch (const MissingConverter&) {
    throw DataError{place,
                    "drawing this needs the program rsvg-convert. Install librsvg (librsvg2-bin on "
                    "Debian), or ask the mod's author to ship it baked, with `anabasis-sim bake`"};
  } catch (const std::runtime_error& error) {
    throw DataError{place, error.what()};
  }
}

/// Relative paths, of files or of folders.
std::vector<fs::path> bakedFilesOf(const fs::path& source) {
  if (source == recipeFolder) {
    return {recipeFolder, SoundIndex::file};
  }
  if (source.extension() == ".svg") {
    return {withEnding(source, atlasImageExtension), withEnding(source, atlasIndexExtension)};
  }
  return {withEnding(source, waveExtension)};
}

void bakeSource(const fs::path& source, const ContentFiles& files, const fs::path& folder) {
  if (source == recipeFolder) {
    bakeEffectsOfMod(files, folder);
  } else if (source.extension() == ".svg") {
    bakeSheetFile(files.mods().back() / source, folder / withEnding(source, ""));
  } else {
    bakeMusic(files.read(source), readAllRecipes(files),
              folder / withEnding(source, waveExtension));
  }
}

/// Whether the last bake still had the files of `source` to give.
bool keepBakedFiles(const fs::path& source, const fs::path& cache, const fs::path& folder) {
  std::error_code error;
  for (const fs::path& file : bakedFilesOf(source)) {
    fs::create_directories((folder / file).parent_path(), error);
    fs::copy(cache / file, folder / file, error);
    if (error) {
      return false;
    }
  }
  return true;
}

void bakeLastMod(const std::vector<fs::path>& mods, Findings& findings) {
  const BakeList held = bakedSourcesOf(mods.back());
  BakeList wanted = sourcesToBake(mods);
  if (wanted == held) {
    return;
  }
  const fs::path cache = requireBakedFolderOf(mods.back());
  const ContentFiles files = ContentFiles::withMods(mods);
  const Oven oven{mods.back()};
  std::erase_if(wanted, [&](const BakeList::value_type& entry) {
    const auto old = held.find(entry.first);
    const bool isKept =
        old != held.end() && *old == entry && keepBakedFiles(entry.first, cache, oven.path());
    return !isKept && !findings.attempt([&] { bakeSource(entry.first, files, oven.path()); });
  });
  writeBakeList(wanted, oven.path());
  std::error_code error;
  fs::remove_all(cache, error);
  fs::rename(oven.path(), cache, error);
  // Another process may have got there first, with the same files.
  if (readBakeList(cache) != wanted) {
    requireWritten(cache, error);
  }
}

}  // namespace

void bakeSources(const std::vector<fs::path>& mods) {
  Findings findings;
  std::vector<fs::path> soFar;
  for (const fs::path& mod : mods) {
    soFar.push_back(mod);
    findings.attempt([&] { bakeLastMod(soFar, findings); });
  }
  findings.throwIfAny();
}

void bakeSheetsInto(const fs::path& mod) {
  const ContentFiles files = ContentFiles::shipped(mod);
  const Oven oven{mod};
  Findings findings;
  for (const fs::path& sheet : sheetsOf(mod)) {
    findings.attempt([&] {
      bakeSource(sheet, files, oven.path());
      for (const fs::path& file : bakedFilesOf(sheet)) {
        writeFile(mod / file, readFile(oven.path() / file));
      }
      writeFile(mod / withEnding(sheet, atlasSourceExtension),
                fingerprintOfFile(mod / sheet) + '\n');
      std::cout << sheet.generic_string() << ": baked\n";
    });
  }
  findings.throwIfAny();
}

void checkSheet(const fs::path& file) {
  const Oven oven{file};
  bakeSheetFile(file, oven.path() / "sheet");
}

}  // namespace anabasis
