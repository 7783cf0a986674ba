#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "content/Content.hpp"
#include "world/save/SaveFile.hpp"

namespace anabasis {

/// Gives each campaign a SaveFile of its own. The shipped campaign's is `shippedSave`, and any
/// other's is in a folder under campaigns/ beside that. A note, owner.txt, says whose each is.
class CampaignSave {
 public:
  /// It only reads. A bad campaign.json is a DataError.
  CampaignSave(const std::filesystem::path& shippedSave, const Content& content);

  /// Like SaveFile::load(). Until the campaign has stored a game, it also finds one from the
  /// release in which all campaigns shared `shippedSave`.
  SaveFile::Loaded load() const;
  /// Like SaveFile::store(). Another campaign's save that is in the way is kept for it to find.
  std::string store(const SavedGame& game) const;

  /// Where the save is, or will be.
  const std::filesystem::path& folder() const { return folder_; }

 private:
  SaveFile file() const;
  bool isShipped() const { return folder_ == shippedSave_.parent_path(); }
  /// The newest game of this campaign in the shared save, or in what was set aside from it.
  std::optional<SavedGame> findSharedSave() const;

  std::filesystem::path shippedSave_;
  std::vector<std::string> shippedLevels_;
  std::vector<std::string> levels_;
  /// Its campaign.json.
  std::filesystem::path source_;
  std::filesystem::path folder_;
};

}  // namespace anabasis
