#include "presentation/baking/BakeList.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/format.h>

#include "data/ContentFiles.hpp"
#include "data/Editions.hpp"
#include "data/ModFolders.hpp"
#include "data/ReadFile.hpp"
#include "data/WriteFile.hpp"
#include "presentation/art/AtlasFormat.hpp"
#include "presentation/sound/SoundFiles.hpp"

namespace anabasis {

namespace fs = std::filesystem;

namespace {

constexpr const char* bakeListName = "sources.txt";

/// An atlas with no note of its source was baked by hand, and is used as it is.
bool holdsAtlasOf(const ContentFiles& mod, const fs::path& sheet) {
  const auto beside = [&](const char* ending) {
    return mod.find(fs::path{sheet}.replace_extension(ending));
  };
  const std::optional<fs::path> note = beside(atlasSourceExtension);
  std::string fingerprint;
  return beside(atlasIndexExtension) &&
         (!note || (std::ifstream{*note} >> fingerprint &&
                    fingerprint == fingerprintOfFile(mod.find(sheet).value_or(""))));
}

std::vector<fs::path> sourcesIn(const ContentFiles& files, const fs::path& folder) {
  std::vector<fs::path> paths;
  for (const std::string& name : files.namesIn(folder)) {
    paths.push_back(folder / (name + ".json"));
  }
  return paths;
}

/// Every recipe that the last mod can use, and the names of the sounds that it holds baked.
std::string fingerprintOfRecipes(const ContentFiles& mod, const ContentFiles& beneath) {
  std::string all;
  for (const ContentFiles* files : {&mod, &beneath}) {
    for (const fs::path& root : files->roots()) {
      for (const fs::path& recipes : sourcesIn(ContentFiles{{root}}, recipeFolder)) {
        all += fingerprintOfFile(root / recipes);
      }
    }
  }
  for (const std::string& name : mod.pathsBelow(recipeFolder)) {
    all += name;
  }
  return fingerprintOf(all);
}

}  // namespace

std::vector<fs::path> sheetsOf(const fs::path& mod) {
  std::vector<fs::path> sheets;
  for (const std::string& path : ContentFiles{{mod}}.pathsBelow("art")) {
    const fs::path sheet = fs::path{"art"} / path;
    if (std::error_code unused;
        sheet.extension() == ".svg" && fs::is_regular_file(mod / sheet, unused)) {
      sheets.push_back(sheet);
    }
  }
  return sheets;
}

std::string fingerprintOfFile(const fs::path& file) {
  try {
    return fingerprintOf(fs::is_regular_file(file) ? readFile(file) : "");
  } catch (const std::runtime_error&) {
    return fingerprintOf("");
  }
}

BakeList sourcesToBake(const std::vector<fs::path>& mods) {
  const fs::path& folder = mods.back();
  const ContentFiles mod{{folder}};
  std::vector<fs::path> roots = shippedRoots();
  roots.insert(roots.begin(), mods.rbegin() + 1, mods.rend());
  const ContentFiles beneath{roots};

  const auto isNew = [&](const fs::path& source) {
    const std::optional<fs::path> hidden = beneath.find(source);
    return !hidden || fingerprintOfFile(*hidden) != fingerprintOfFile(folder / source);
  };
  BakeList list;
  const auto add = [&](const fs::path& source, const std::string& others) {
    list[source.generic_string()] =
        fingerprintOf(ANABASIS_VERSION + fingerprintOfFile(folder / source) + others);
  };
  for (const fs::path& sheet : sheetsOf(folder)) {
    if (isNew(sheet) && !holdsAtlasOf(mod, sheet)) {
      add(sheet, "");
    }
  }
  const bool hasNewRecipes = std::ranges::any_of(sourcesIn(mod, recipeFolder), isNew);
  const std::vector<fs::path> scores = sourcesIn(mod, "music");
  if (!hasNewRecipes && scores.empty()) {
    return list;
  }
  const std::string recipes = fingerprintOfRecipes(mod, beneath);
  if (hasNewRecipes) {
    add(recipeFolder, recipes);
  }
  for (const fs::path& score : scores) {
    const bool isHeld = std::ranges::any_of(soundExtensions, [&](std::string_view ending) {
      return mod.find(fs::path{score}.replace_extension(ending)).has_value();
    });
    if (!isHeld && (hasNewRecipes || isNew(score))) {
      add(score, recipes);
    }
  }
  return list;
}

BakeList readBakeList(const fs::path& folder) {
  BakeList list;
  std::ifstream lines{folder / bakeListName, std::ios::binary};
  std::string fingerprint;
  for (std::string source; std::getline(lines, fingerprint, ' ') && std::getline(lines, source);) {
    list[source] = fingerprint;
  }
  return list;
}

BakeList bakedSourcesOf(const fs::path& mod) {
  const fs::path cache = bakedFolderOf(mod);
  return cache.empty() ? BakeList{} : readBakeList(cache);
}

void writeBakeList(const BakeList& list, const fs::path& folder) {
  std::string lines;
  for (const auto& [source, fingerprint] : list) {
    lines += fmt::format("{} {}\n", fingerprint, source);
  }
  writeUserFile(folder / bakeListName, lines);
}

}  // namespace anabasis
