#include "content/IgnoredFiles.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <optional>

#include <fmt/format.h>

#include "content/LevelFiles.hpp"
#include "content/trees/TreeShelf.hpp"
#include "data/Spelling.hpp"
#include "platform/system/Files.hpp"

namespace anabasis {
namespace {

namespace fs = std::filesystem;

struct ContentFolder {
  std::string_view name;
  std::string_view extension = ".json";
};

constexpr std::array<ContentFolder, 13> contentFolders{{{"behaviors", treeExtension},
                                                        {"creatures"},
                                                        {"figures"},
                                                        {"items"},
                                                        {"levels"},
                                                        {"music"},
                                                        {"objects"},
                                                        {"props"},
                                                        {"regions"},
                                                        {"rigs"},
                                                        {"scenarios"},
                                                        {"sounds"},
                                                        {"tokens"}}};
constexpr std::array<std::string_view, 7> topLevelFiles{"campaign", "effects", "mod",  "props",
                                                        "sprites",  "story",   "title"};

std::vector<fs::path> visibleEntriesOf(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder, unreadable}) {
    if (entry.path().filename().string().find_first_of(".#") != 0) {
      entries.push_back(entry.path());
    }
  }
  std::ranges::sort(entries);
  return entries;
}

bool isFolder(const fs::path& path) {
  std::error_code unreadable;
  return fs::is_directory(path, unreadable);
}

/// What comes before the first extension that is ours, or nearly: "imp" for "imp.JSON.txt". A
/// file with no extension, or only ".txt", has such a name if it starts as JSON does.
std::optional<std::string> contentNameOf(const fs::path& file) {
  const std::string name = file.filename().string();
  for (std::size_t dot = name.find('.'); dot != std::string::npos; dot = name.find('.', dot + 1)) {
    const std::string ending = lowerCase(name.substr(dot, name.find('.', dot + 1) - dot));
    if (ending.starts_with(".json") || ending == ".jsn" || ending == ".josn" || ending == ".js" ||
        looksLike(ending, treeExtension)) {
      return name.substr(0, dot);
    }
  }
  std::error_code unreadable;
  char first = 0;
  if ((!file.has_extension() || lowerCase(file.extension().string()) == ".txt") &&
      fs::is_regular_file(file, unreadable) && std::ifstream{file} >> first && first == '{') {
    return file.stem().string();
  }
  return std::nullopt;
}

class IgnoredFileFinder {
 public:
  explicit IgnoredFileFinder(fs::path root) : root_(std::move(root)) { lookInTop(root_); }

  std::vector<IgnoredFile> take() { return std::move(found_); }

 private:
  /// `top` is the root, or an assets/ that was copied into it.
  void lookInTop(const fs::path& top) {
    for (const fs::path& entry : visibleEntriesOf(top)) {
      const std::string name = entry.filename().string();
      if (!isFolder(entry)) {
        lookAtTopLevelFile(entry);
      } else if (top == root_ && lowerCase(name) == "assets") {
        lookInTop(entry);
      } else if (const ContentFolder* folder = folderMeantBy(name)) {
        lookIn(entry, *folder);
      }
    }
  }

  static const ContentFolder* folderMeantBy(const std::string& name) {
    auto found = std::ranges::find(contentFolders, lowerCase(name), &ContentFolder::name);
    if (found == contentFolders.end()) {
      found = std::ranges::find_if(contentFolders, [&](const ContentFolder& folder) {
        // Two edits would turn "logs" into "rigs".
        return looksLike(name, folder.name) && lowerCase(name)[0] == folder.name[0];
      });
    }
    return found != contentFolders.end() ? &*found : nullptr;
  }

  void lookAtTopLevelFile(const fs::path& file) {
    const std::optional<std::string> name = contentNameOf(file);
    if (!name) {
      return;
    }
    for (const std::string_view known : topLevelFiles) {
      // A level or a recording may lie here too, and be called "store.json".
      if (looksLike(*name, known) && (lowerCase(*name) == known || known.size() > 5)) {
        expectAt(file, fmt::format("{}.json", known), lowerCase(*name) == known);
        return;
      }
    }
    const std::string own = *name + ".json";
    for (const fs::path folder : {"creatures", "items", "objects", "tokens"}) {
      if (ContentFiles::shipped().find(folder / own)) {
        expectAt(file, folder / own, false);
        return;
      }
    }
  }

  void lookIn(const fs::path& path, const ContentFolder& folder) {
    for (const fs::path& entry : visibleEntriesOf(path)) {
      const bool isNested = isFolder(entry);
      for (const fs::path& file : isNested ? visibleEntriesOf(entry) : std::vector{entry}) {
        if (folder.name == "levels" && !isNested && lookAtLevel(file)) {
          continue;
        }
        if (const std::optional<std::string> name = contentNameOf(file)) {
          const bool looksRight =
              file.extension() == folder.extension && path.filename() == folder.name;
          expectAt(file, fs::path{folder.name} / (*name + std::string{folder.extension}),
                   !isNested && !looksRight);
        }
      }
    }
  }

  /// Returns whether it is an editor's map, or a level that such a map hides.
  bool lookAtLevel(const fs::path& file) {
    const std::string ending = lowerCase(file.extension().string());
    if (ending == ".ldtk") {
      const DataError line{Place::wholeFile(file.string()),
                           "the game does not read LDtk's files; make the level in Tiled"};
      found_.push_back({line.what(), false});
      return true;
    }
    if (std::ranges::count(levelEndings, ending) == 0) {
      return false;
    }
    const std::string name = file.stem().string();
    const fs::path read =
        findLevel(ContentFiles{{root_}}, name).value_or("levels/" + name + ending);
    if (hasEditorEnding(read)) {
      expectAt(file, read, true);
    }
    return hasEditorEnding(read);
  }

  void expectAt(const fs::path& file, const fs::path& relative, bool isMisnamed) {
    const fs::path proper = root_ / relative;
    std::error_code missing;
    const bool hasOriginal = existsAsSpelt(root_, relative);
    const bool isBackup = hasOriginal && file.string().starts_with(proper.string());
    if (isBackup || (hasOriginal && fs::equivalent(file, proper, missing))) {
      return;
    }
    const DataError line{
        Place::wholeFile(file.string()),
        fmt::format(R"(the game does not read this as "{}"; {})", relative.generic_string(),
                    hasOriginal ? "that file is read instead" : "rename it to that")};
    found_.push_back({line.what(), isMisnamed && !hasOriginal});
  }

  fs::path root_;
  std::vector<IgnoredFile> found_;
};

}  // namespace

std::vector<IgnoredFile> ignoredFilesIn(const fs::path& contentFolder) {
  return contentFolder.empty() ? std::vector<IgnoredFile>{}
                               : IgnoredFileFinder{contentFolder}.take();
}

std::vector<IgnoredFile> ignoredFilesInEach(const std::vector<fs::path>& folders) {
  std::vector<IgnoredFile> all;
  for (const fs::path& folder : folders) {
    const std::vector<IgnoredFile> ignored = ignoredFilesIn(folder);
    all.insert(all.end(), ignored.begin(), ignored.end());
  }
  return all;
}

}  // namespace anabasis
