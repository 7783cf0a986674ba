#pragma once

#include <filesystem>

namespace anabasis {

/// Keeps two running games out of one folder. The system releases the lock when the process ends,
/// even by a crash, so no stale lock is left.
class FolderLock {
 public:
  /// Makes the folder if need be, and never waits.
  explicit FolderLock(const std::filesystem::path& folder);
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

  /// False also for a folder that cannot be locked at all, which is no reason to refuse a game.
  bool isHeldElsewhere() const { return isHeldElsewhere_; }

 private:
  int descriptor_ = -1;
  bool isHeldElsewhere_ = false;
};

}  // namespace anabasis
