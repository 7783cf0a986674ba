#include "world/workbench/LiveContent.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace anabasis {

namespace fs = std::filesystem;

namespace {

/// "tokens/melee.json and 2 more".
std::string summaryOfFiles(const std::vector<fs::path>& files) {
  const fs::path& first = files.front();
  const std::string name = (first.parent_path().filename() / first.filename()).generic_string();
  return files.size() == 1 ? name : fmt::format("{} and {} more", name, files.size() - 1);
}

}  // namespace

template <class Step>
bool LiveContent::attempt(Step step) {
  try {
    step();
    return true;
  } catch (const DataError& error) {
    report(error);
    return false;
  }
}

LiveContent::LiveContent(ContentEditor editor, bool folderIsLoaded) : editor_(std::move(editor)) {
  std::error_code missing;
  hasUnloadedFiles_ = !folderIsLoaded && !fs::is_empty(editor_.folder(), missing) && !missing;
  watch_.changesAmong(editor_.sources());
}

void LiveContent::report(const DataError& error) {
  faults_ = error.lines();
  status_.clear();
}

void LiveContent::noteUnloadedFiles() {
  hasUnloadedFiles_ = !watch_.changesAmong(editor_.sources()).empty() || hasUnloadedFiles_;
}

void LiveContent::resume(std::string level) {
  noteUnloadedFiles();
  editor_.setLevel(std::move(level));
  watch_.changesAmong(editor_.sources());
}

bool LiveContent::isAheadOf(const Workbench& bench) const {
  return hasUnloadedFiles_ || (newest_ && newest_ != bench.tape().openings.back().edition);
}

void LiveContent::watch(Workbench& bench, std::chrono::nanoseconds elapsed) {
  sincePoll_ += elapsed;
  if (sincePoll_ < pollEvery) {
    return;
  }
  sincePoll_ = {};
  const std::vector<fs::path> changes = watch_.changesAmong(editor_.sources());
  if (!changes.empty() && reload(bench)) {
    // A new override is listed twice: as itself, and as the shipped file that it hides.
    std::vector<fs::path> named;
    for (const fs::path& file : changes) {
      if (std::ranges::count(named, file.filename(), &fs::path::filename) == 0) {
        named.push_back(file);
      }
    }
    status_ = "Reloaded " + summaryOfFiles(named);
  }
}

bool LiveContent::reload(Workbench& bench) {
  return attempt([&] {
    watch_.changesAmong(editor_.sources());
    editor_.forgetOverruledEdits();
    std::shared_ptr<const LoadedContent> loaded =
        editor_.load(bench.loadedContent()->content->vocabulary());
    bench.reload(loaded);
    newest_ = std::move(loaded);
    hasUnloadedFiles_ = false;
    faults_.clear();
    status_ = "Reloaded";
  });
}

bool LiveContent::tryEdit(ContentEditor::Edit edit, Workbench& bench) {
  const ContentEditor before = editor_;
  if (!attempt([&] { editor_.edit(std::move(edit)); }) || !reload(bench)) {
    editor_ = before;
    return false;
  }
  status_.clear();
  return true;
}

void LiveContent::discardEdits(Workbench& bench) {
  editor_.discardEdits();
  reload(bench);
}

void LiveContent::save() {
  noteUnloadedFiles();
  attempt([this] {
    if (const std::vector<fs::path> written = editor_.save(); !written.empty()) {
      status_ = "Saved " + summaryOfFiles(written);
      faults_.clear();
    }
  });
  // What was written is what already runs.
  watch_.changesAmong(editor_.sources());
}

void LiveContent::copyToFolder(const fs::path& file) {
  noteUnloadedFiles();
  attempt([&] { status_ = "Edit " + editor_.copyToFolder(file).string(); });
  watch_.changesAmong(editor_.sources());
}

bool LiveContent::createDerivedKind(const std::string& kind, const Definition& parent,
                                    Workbench& bench) {
  fs::path file;
  if (!attempt([&] { file = editor_.createDerivedKind(kind, parent); }) || !reload(bench)) {
    return false;
  }
  status_ = "Edit " + file.string();
  return true;
}

}  // namespace anabasis
