#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "world/workbench/ContentEditor.hpp"
#include "world/workbench/FileWatch.hpp"
#include "world/workbench/Workbench.hpp"

namespace anabasis {

/// Hot reload: gives a workbench the latest content that loads. Nothing here throws for a bad file:
/// the old content stays in use, and faults() says why.
class LiveContent {
 public:
  static constexpr std::chrono::milliseconds pollEvery{250};

  /// `folderIsLoaded` says whether the run was started with the editor's folder.
  LiveContent(ContentEditor editor, bool folderIsLoaded);

  /// Call it when watching starts again. Files saved meanwhile are noted but not loaded.
  void resume(std::string level);
  /// Call it once a frame. It reloads when a file has changed.
  void watch(Workbench& bench, std::chrono::nanoseconds elapsed);
  /// Reads everything with the Vocabulary of the workbench's content. False if there are faults.
  bool reload(Workbench& bench);
  /// Takes effect at once. An edit that does not load is not kept, and then it returns false.
  bool tryEdit(ContentEditor::Edit edit, Workbench& bench);
  void discardEdits(Workbench& bench);
  void save();
  void copyToFolder(const std::filesystem::path& file);
  bool createDerivedKind(const std::string& kind, const Definition& parent, Workbench& bench);
  /// Replaces faults() with an error that the caller caught.
  void report(const DataError& error);

  /// Whether there are changes that the workbench has not loaded.
  bool isAheadOf(const Workbench& bench) const;
  /// Each is "file:line:column: cause".
  const std::vector<std::string>& faults() const { return faults_; }
  /// A message about the latest reload or save that succeeded.
  const std::string& status() const { return status_; }
  const ContentEditor& editor() const { return editor_; }

  [[deprecated("use status")]] const std::string& news() const { return status(); }
  [[deprecated("use createDerivedKind")]] bool createHeir(const std::string& kind,
                                                          const Definition& parent,
                                                          Workbench& bench) {
    return createDerivedKind(kind, parent, bench);
  }

 private:
  template <class Step>
  bool attempt(Step step);
  void noteUnloadedFiles();

  ContentEditor editor_;
  FileWatch watch_;
  std::chrono::nanoseconds sincePoll_{0};
  bool hasUnloadedFiles_ = false;
  std::shared_ptr<const LoadedContent> newest_;
  std::vector<std::string> faults_;
  std::string status_;
};

}  // namespace anabasis
