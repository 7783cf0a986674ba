#pragma once

#include <optional>

#include "content/Content.hpp"
#include "platform/system/FolderLock.hpp"
#include "presentation/ui/pages/Notices.hpp"
#include "world/save/SaveFile.hpp"

namespace anabasis {

/// The campaign's save, and what the player is told of it. It touches no file until it is asked.
class Autosave {
 public:
  /// `content` and `notices` must outlive it. With `perCampaign`, `file` is only the shipped
  /// campaign's: see CampaignSave.
  Autosave(std::filesystem::path file, const Content& content, Notices& notices,
           bool perCampaign = false)
      : file_(std::move(file)), content_(content), notices_(notices), perCampaign_(perCampaign) {}

  /// What "Continue" goes on from. After a failed write, that is still the game as it was played.
  std::optional<SavedGame> latest();
  /// Returns whether it was written.
  bool store(const SavedGame& game);
  /// Tries a failed write again. Returns whether nothing is left unwritten.
  bool flush();

  /// Call it before a game that will be stored. It refuses, and says so, while another copy of the
  /// program is playing the save, for each would write over the other's progress.
  bool claim();
  /// Lets other copies claim it, unless a game is still waiting to be written.
  void release();

 private:
  SaveFile file() const { return {file_, content_.campaign()}; }

  std::filesystem::path file_;
  const Content& content_;
  Notices& notices_;
  bool perCampaign_;
  std::optional<SavedGame> unwritten_;
  std::optional<FolderLock> lock_;
};

}  // namespace anabasis
