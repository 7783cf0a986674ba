#include "world/workbench/ContentEditor.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "content/LevelFiles.hpp"
#include "content/LevelReader.hpp"
#include "content/trees/TreeShelf.hpp"
#include "data/Json.hpp"
#include "data/JsonWriter.hpp"
#include "data/ReadFile.hpp"
#include "data/Utf8.hpp"
#include "data/Values.hpp"
#include "data/WriteFile.hpp"
#include "platform/system/UserFolders.hpp"

namespace anabasis {

namespace fs = std::filesystem;

namespace {

/// Parses the file first, which rejects one that is malformed or too large.
std::string bytesOfContentFile(const fs::path& path) {
  readJsonFile(path, path.extension() == treeExtension ? Dialect::Behavior : Dialect::Json);
  return readFile(path);
}

/// A content folder that was given by name may be shared, so only the user's own is made private.
void writeEdited(const fs::path& folder, const fs::path& file, std::string_view bytes) {
  folder == ContentEditor::usualFolder() ? writeUserFile(file, bytes)
                                         : writeFileAndFolders(file, bytes);
}

bool isValidKindName(const std::string& name) {
  constexpr std::size_t longest = 40;
  return !name.empty() && name.size() <= longest &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
}

}  // namespace

fs::path ContentEditor::usualFolder() {
  return userDataFile("content");
}

ContentEditor::ContentEditor(fs::path folder, std::string level)
    : ContentEditor(std::move(folder), std::move(level), {}) {}

ContentEditor::ContentEditor(fs::path folder, std::string level, std::vector<fs::path> beneath)
    : folder_(std::move(folder)), level_(std::move(level)), beneath_(std::move(beneath)) {}

void ContentEditor::setLevel(std::string level) {
  if (level != level_ && levelIsAFile()) {
    std::erase_if(edits_, [this](const Edit& edit) { return edit.file == levelFile(); });
  }
  level_ = std::move(level);
}

ContentFiles ContentEditor::files() const {
  std::vector<fs::path> mods = beneath_;
  if (std::error_code ignored; fs::is_directory(folder_, ignored)) {
    mods.push_back(folder_);
  }
  return ContentFiles::withMods(mods);
}

fs::path ContentEditor::levelFile() const {
  if (const fs::path path = level_; levelIsAFile()) {
    return "levels/" + path.stem().string() +
           (hasEditorEnding(path) ? path.extension().string() : ".json");
  }
  return findLevel(files(), level_).value_or("levels/" + level_ + ".json");
}

bool ContentEditor::isTiledMap(const fs::path& file) const {
  return file == levelFile() &&
         (hasEditorEnding(file) || isFromEditor(readJsonFile(sourceOf(file))));
}

bool ContentEditor::levelIsAFile() const {
  return isLevelPath(level_, files());
}

fs::path ContentEditor::sourceOf(const fs::path& file) const {
  return file == levelFile() && levelIsAFile() ? fs::path{level_} : files().locate(file);
}

fs::path ContentEditor::targetOf(const fs::path& file) const {
  if (file == levelFile() && levelIsAFile()) {
    return level_;
  }
  if (folder_.empty()) {
    throw DataError{Place::wholeFile(file.string()),
                    "has nowhere to go: there is no home folder, so give one with --content"};
  }
  return folder_ / file;
}

bool ContentEditor::isUserFile(const fs::path& file) const {
  std::error_code ignored;
  return (file == levelFile() && levelIsAFile()) ||
         (!folder_.empty() && fs::exists(folder_ / file, ignored));
}

std::vector<fs::path> ContentEditor::sources() const {
  const ContentFiles all = files();
  std::vector<fs::path> paths =
      linked_.of(levelIsAFile() ? fs::path{level_} : all.find(levelFile()).value_or(levelFile()));
  for (const fs::path folder : {"behaviors", "creatures", "items", "objects", "tokens"}) {
    const std::string extension{folder == "behaviors" ? treeExtension : ".json"};
    for (const std::string& name : all.namesIn(folder, extension)) {
      paths.push_back(all.find(folder / (name + extension)).value_or(name));
    }
  }
  return paths;
}

JsonText ContentEditor::savedTextOf(const fs::path& file) const {
  const fs::path source = sourceOf(file);
  return {isTiledMap(file) ? jsonFileText(readLevelFile(source)) : bytesOfContentFile(source),
          source.string()};
}

JsonText ContentEditor::textOf(const fs::path& file) const {
  JsonText text = savedTextOf(file);
  for (const Edit& edit : edits_) {
    if (edit.file == file) {
      text.set(edit.keys, edit.json);
    }
  }
  return text;
}

std::shared_ptr<const LoadedContent> ContentEditor::load(Vocabulary vocabulary) const {
  ContentFiles edited = files();
  for (const Edit& edit : edits_) {
    edited.draft(edit.file, textOf(edit.file).text());
  }
  const auto content = std::make_shared<const Content>(std::move(edited), std::move(vocabulary));
  const Value level = levelIsAFile() && !isTiledMap(levelFile())
                          ? parseJson(textOf(levelFile()).text(), level_)
                          : readLevelNamed(content->files(), level_);
  return std::make_shared<const LoadedContent>(
      LoadedContent{content, readLevel(levelFile().stem().string(), level, *content)});
}

void ContentEditor::edit(Edit edit) {
  if (isTiledMap(edit.file)) {
    throw DataError{Place::wholeFile(sourceOf(edit.file).string()),
                    fmt::format(R"(the inspector does not write Tiled maps; change "{}" in Tiled)",
                                fmt::join(edit.keys, "."))};
  }
  forgetOverruledEdits();
  std::erase_if(edits_, [&edit](const Edit& earlier) {
    return earlier.file == edit.file && earlier.keys == edit.keys;
  });
  edit.replaces = textOf(edit.file).find(edit.keys);
  edits_.push_back(std::move(edit));
}

void ContentEditor::forgetOverruledEdits() {
  std::map<fs::path, JsonText> texts;
  std::vector<Edit> kept;
  for (const Edit& edit : edits_) {
    JsonText& text = texts.try_emplace(edit.file, savedTextOf(edit.file)).first->second;
    try {
      if (text.find(edit.keys) == edit.replaces) {
        text.set(edit.keys, edit.json);
        kept.push_back(edit);
      }
    } catch (const DataError&) {
      // What it changed has been taken out of the file, which overrules it too.
    }
  }
  edits_ = std::move(kept);
}

std::vector<fs::path> ContentEditor::save() {
  forgetOverruledEdits();
  std::vector<fs::path> written;
  while (!edits_.empty()) {
    const fs::path file = edits_.front().file;
    writeEdited(folder_, written.emplace_back(targetOf(file)), textOf(file).text());
    std::erase_if(edits_, [&file](const Edit& edit) { return edit.file == file; });
  }
  return written;
}

fs::path ContentEditor::copyToFolder(const fs::path& file) const {
  if (isTiledMap(file)) {
    // A copy would lose its pictures and tilesets.
    return sourceOf(file);
  }
  fs::path target = targetOf(file);
  if (std::error_code ignored; !fs::exists(target, ignored)) {
    writeEdited(folder_, target, bytesOfContentFile(sourceOf(file)));
  }
  return target;
}

fs::path ContentEditor::createDerivedKind(const std::string& kind, const Definition& parent) const {
  const std::string file = fmt::format("creatures/{}.json", kind);
  if (!isValidKindName(kind)) {
    throw DataError{Place::wholeFile(file), "a kind is named with 1 to 40 of a-z, 0-9, _ and -"};
  }
  if (files().find(file) || files().find(fmt::format("objects/{}.json", kind))) {
    throw DataError{Place::wholeFile(file), "there is already a kind of that name"};
  }
  std::string title = withInitialCapital(kind);
  std::ranges::replace(title, '_', ' ');
  fs::path target = targetOf(file);
  const nlohmann::ordered_json json{
      {"format", 1}, {"inherits", parent.identity.kind.text()}, {"title", title}};
  writeEdited(folder_, target, dumpJson(json) + '\n');
  return target;
}

}  // namespace anabasis
