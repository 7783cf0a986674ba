#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "world/workbench/ContentEditor.hpp"
#include "world/workbench/FileWatch.hpp"
#include "world/workbench/Workbench.hpp"

namespace anabasis {

/// Keeps a workbench playing by the latest content that loads. Nothing here throws for a bad file:
/// the old edition goes on, and faults() says why.
class LiveContent {
 public:
  static constexpr std::chrono::milliseconds pollEvery{250};

  /// `folderIsLoaded` says whether the run was started with the editor's folder.
  LiveContent(ContentEditor editor, bool folderIsLoaded);

  /// Notes what was saved while nobody watched, but loads none of it.
  void resume(std::string level);
  /// Call it once a frame. It reloads when a file has changed.
  void watch(Workbench& bench, std::chrono::nanoseconds elapsed);
  /// False if there are faults.
  bool reload(Workbench& bench);
  /// Takes effect at once. An edit that does not load is not kept, and then it returns false.
  bool tryEdit(ContentEditor::Edit edit, Workbench& bench);
  void discardEdits(Workbench& bench);
  void save();
  void copyToFolder(const std::filesystem::path& file);
  bool createHeir(const std::string& kind, const Definition& parent, Workbench& bench);
  /// For a fault that somebody else came upon.
  void report(const DataError& error);

  /// Whether there are changes that the workbench does not play by.
  bool isAheadOf(const Workbench& bench) const;
  /// Each is "file:line:column: cause".
  const std::vector<std::string>& faults() const { return faults_; }
  /// The last thing that went well.
  const std::string& news() const { return news_; }
  const ContentEditor& editor() const { return editor_; }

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
  std::string news_;
};

}  // namespace anabasis
