#include "data/ContentFiles.hpp"

#include <algorithm>
#include <set>

#include "data/Catalogues.hpp"
#include "data/Editions.hpp"
#include "data/Json.hpp"
#include "data/ModFolders.hpp"
#include "platform/system/Files.hpp"

namespace anabasis {

namespace fs = std::filesystem;

namespace {

/// What the game and the other `roots` have in the catalogue that the file `top` hides.
std::optional<Value> catalogueBeneath(const fs::path& top, const fs::path& relative,
                                      const std::vector<fs::path>& roots) {
  std::optional<Value> merged;
  const auto add = [&](std::vector<fs::path> folders) {
    const std::optional<fs::path> path = ContentFiles{std::move(folders)}.find(relative);
    if (path && *path != top) {
      Value file = readJsonFile(*path);
      merged = merged ? withShippedEntries(std::move(file), *merged) : std::move(file);
    }
  };
  const std::vector<fs::path> game = shippedRoots();
  add(game);
  std::for_each(roots.rbegin(), roots.rend(), [&](const fs::path& root) {
    if (std::ranges::count(game, root) == 0) {
      add({root});
    }
  });
  return merged;
}

}  // namespace

ContentFiles ContentFiles::shipped(const fs::path& overlay) {
  return withMods(overlay.empty() ? std::vector<fs::path>{} : std::vector{overlay});
}

ContentFiles ContentFiles::withMods(const std::vector<fs::path>& mods) {
  std::error_code error;
  ContentFiles files{shippedRoots()};
  if (!fs::is_directory(files.roots_.front(), error)) {
    throw DataError{Place::wholeFile(files.roots_.back().string()),
                    "the game's content is not here"};
  }
  std::vector<fs::path> own;
  for (const fs::path& mod : mods) {
    if (!fs::is_directory(mod, error)) {
      throw DataError{Place::wholeFile(mod.string()), "no such content folder"};
    }
    own.insert(own.begin(), mod);
    if (const fs::path baked = bakedFolderOf(mod); fs::is_directory(baked, error)) {
      own.insert(own.begin(), baked);
    }
  }
  if (!own.empty()) {
    files.mods_ = mods;
    files.roots_.insert(files.roots_.begin(), own.begin(), own.end());
    files.substitutes_ = filesSetAsideFor(ContentFiles{own});
  }
  return files;
}

void ContentFiles::draft(const fs::path& relative, std::string text) {
  drafts_[relative] = std::move(text);
}

void ContentFiles::substitute(const fs::path& relative, fs::path file) {
  substitutes_[relative] = std::move(file);
}

std::optional<fs::path> ContentFiles::find(const fs::path& relative) const {
  if (const auto substitute = substitutes_.find(relative); substitute != substitutes_.end()) {
    return substitute->second.empty() ? std::nullopt : std::optional{substitute->second};
  }
  for (const fs::path& root : roots_) {
    std::error_code error;
    fs::path path = fs::canonical(root / relative, error);
    if (!error && existsAsSpelt(root, relative)) {
      return path;
    }
  }
  return std::nullopt;
}

fs::path ContentFiles::locate(const fs::path& relative) const {
  if (std::optional<fs::path> path = find(relative)) {
    return *path;
  }
  throw DataError{Place::wholeFile(relative.generic_string()),
                  "no such file in the game's content"};
}

Value ContentFiles::read(const fs::path& relative) const {
  const fs::path path = locate(relative);
  const auto draft = drafts_.find(relative);
  const Dialect dialect = relative.extension() == ".behavior" ? Dialect::Behavior : Dialect::Json;
  Value file = draft != drafts_.end() ? parseJson(draft->second, path.string(), dialect)
                                      : readJsonFile(path, dialect);
  if (isCatalogue(relative)) {
    const std::optional<Value> hidden = catalogueBeneath(path, relative, roots_);
    return hidden ? withShippedEntries(std::move(file), *hidden) : file;
  }
  if (substitutes_.empty() || !isShipped(file.place())) {
    return file;
  }
  return followFilesSetAside(
      file, [this](const fs::path& aside) { return substitutes_.contains(aside); });
}

std::vector<std::string> ContentFiles::namesIn(const fs::path& folder,
                                               std::string_view extension) const {
  std::set<std::string> names;
  const auto add = [&](const fs::path& file) {
    const std::string name = file.stem().string();
    if (file.extension() == extension && !name.starts_with('.')) {
      names.insert(name);
    }
  };
  for (const fs::path& root : roots_) {
    if (!existsAsSpelt(root, folder)) {
      continue;
    }
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator{root / folder, missing}) {
      add(entry.path());
    }
  }
  for (const auto& [relative, file] : substitutes_) {
    if (relative.parent_path() != folder) {
      continue;
    }
    if (!file.empty()) {
      add(relative);
    } else if (relative.extension() == extension) {
      names.erase(relative.stem().string());
    }
  }
  return {names.begin(), names.end()};
}

std::vector<std::string> ContentFiles::pathsBelow(const fs::path& folder) const {
  std::set<std::string> paths;
  for (const fs::path& root : roots_) {
    if (!existsAsSpelt(root, folder)) {
      continue;
    }
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{
             root / folder, fs::directory_options::skip_permission_denied, missing}) {
      if (!entry.path().filename().string().starts_with('.')) {
        paths.insert(entry.path().lexically_relative(root / folder).generic_string());
      }
    }
  }
  return {paths.begin(), paths.end()};
}

}  // namespace anabasis
