#include "app/screens/detail/ModShelf.hpp"

#include <algorithm>
#include <array>

#include "app/screens/TitleMenuData.hpp"
#include "content/LevelFiles.hpp"
#include "content/ModInfo.hpp"
#include "data/Editions.hpp"
#include "data/ModFolders.hpp"
#include "data/Spelling.hpp"

namespace anabasis {

namespace fs = std::filesystem;

namespace {

bool isArchive(const fs::path& file) {
  constexpr std::array endings{".zip", ".7z", ".rar", ".tar", ".gz", ".xz"};
  return std::ranges::count(endings, lowerCase(file.extension().string())) > 0;
}

std::string withPathsFrom(const fs::path& folder, std::string text) {
  std::error_code unused;
  for (const fs::path& whole : {fs::weakly_canonical(folder, unused), folder}) {
    const std::string start = (whole / "").string();
    for (std::size_t at = 0; !whole.empty() && (at = text.find(start, at)) != std::string::npos;) {
      text.erase(at, start.size());
    }
  }
  return text;
}

}  // namespace

ShelvedMod::ShelvedMod(fs::path path) : folder(std::move(path)) {
  card.folder = folder.filename().string();
  card.title = card.folder;
  if (std::error_code unused; !fs::is_directory(folder, unused)) {
    condemn("A mod is a folder. Unpack this archive here, and then remove it.");
    return;
  }
  try {
    const ModInfo info = modInfoOf(folder);
    card.title = info.title.empty() ? card.folder : info.title;
    card.about = info.about;
  } catch (const DataError& error) {
    condemn(error.what());
  }
}

void ShelvedMod::condemn(const std::string& fault) {
  card.fault = withPathsFrom(folder, fault);
  isExamined = true;
  canBeOpened = false;
}

void ShelvedMod::examineOver(const Content& beneath) {
  const std::vector<fs::path> mods = withModOnTop(beneath.files().mods(), folder);
  try {
    examineIn(Content{ContentFiles::withMods(mods), beneath.vocabulary()});
  } catch (const DataError& error) {
    condemn(error.what());
  }
}

void ShelvedMod::examineIn(const Content& content) {
  isExamined = true;
  const std::vector<std::string> campaign =
      lastModHasCampaign(content.files()) ? content.campaign() : std::vector<std::string>{};
  for (const std::string& name : campaign) {
    card.campaign.push_back(titleOfLevel(content.files(), name));
  }
  for (const std::string& name : levelNames(ContentFiles{{folder}})) {
    OwnLevel& level = levels.emplace_back(OwnLevel{name, titleOfLevel(content.files(), name)});
    try {
      content.loadLevel(name);
    } catch (const DataError& error) {
      level.fault = withPathsFrom(folder, error.what());
      card.fault = card.fault.empty() ? level.fault : card.fault;
    }
    if (std::ranges::count(campaign, name) == 0) {
      card.levels.push_back(level.title);
    }
  }
  std::ranges::stable_sort(levels, {}, [&](const OwnLevel& level) {
    return std::ranges::find(campaign, level.name) - campaign.begin();
  });
}

std::vector<ShelvedMod> modsIn(const fs::path& folder) {
  std::vector<ShelvedMod> mods;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder, unreadable}) {
    if (!entry.path().filename().string().starts_with('.') &&
        (entry.is_directory(unreadable) || isArchive(entry.path()))) {
      mods.emplace_back(entry.path());
    }
  }
  std::ranges::sort(mods, {}, [](const ShelvedMod& mod) {
    return std::pair{lowerCase(mod.card.title), mod.card.folder};
  });
  return mods;
}

bool lastModHasCampaign(const ContentFiles& files) {
  const std::optional<fs::path> file = ContentFiles{{files.mods().back()}}.find("campaign.json");
  return file && !isShipped(Place::wholeFile(file->string()));
}

}  // namespace anabasis
