#include "data/ContentFiles.hpp"

#include <set>

#include "data/Json.hpp"
#include "platform/system/Process.hpp"

namespace anabasis {

namespace fs = std::filesystem;

ContentFiles ContentFiles::shipped(const fs::path& overlay) {
  std::error_code error;
  const fs::path share = programPath().parent_path().parent_path() / "share" / "anabasis";
  if (!fs::is_directory(share / "assets", error)) {
    throw DataError{Place::wholeFile(share.string()), "the game's content is not here"};
  }
  std::vector<fs::path> roots{share / "assets", share / "baked", share};
  if (!overlay.empty()) {
    if (!fs::is_directory(overlay, error)) {
      throw DataError{Place::wholeFile(overlay.string()), "no such content folder"};
    }
    roots.insert(roots.begin(), overlay);
  }
  return ContentFiles{std::move(roots)};
}

void ContentFiles::draft(const fs::path& relative, std::string text) {
  drafts_[relative] = std::move(text);
}

void ContentFiles::substitute(const fs::path& relative, fs::path file) {
  substitutes_[relative] = std::move(file);
}

std::optional<fs::path> ContentFiles::find(const fs::path& relative) const {
  if (const auto substitute = substitutes_.find(relative); substitute != substitutes_.end()) {
    return substitute->second;
  }
  for (const fs::path& root : roots_) {
    std::error_code error;
    fs::path path = fs::canonical(root / relative, error);
    if (!error) {
      return path;
    }
  }
  return std::nullopt;
}

fs::path ContentFiles::locate(const fs::path& relative) const {
  if (std::optional<fs::path> path = find(relative)) {
    return *path;
  }
  throw DataError{Place::wholeFile(relative.string()), "no such file in the game's content"};
}

Value ContentFiles::read(const fs::path& relative) const {
  const fs::path path = locate(relative);
  const auto draft = drafts_.find(relative);
  return draft != drafts_.end() ? parseJson(draft->second, path.string()) : readJsonFile(path);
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
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator{root / folder, missing}) {
      add(entry.path());
    }
  }
  for (const auto& entry : substitutes_) {
    if (entry.first.parent_path() == folder) {
      add(entry.first);
    }
  }
  return {names.begin(), names.end()};
}

std::vector<std::string> ContentFiles::pathsBelow(const fs::path& folder) const {
  std::set<std::string> paths;
  for (const fs::path& root : roots_) {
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
