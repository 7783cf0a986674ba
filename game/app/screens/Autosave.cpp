#include "app/screens/Autosave.hpp"

#include "world/save/CampaignSave.hpp"

namespace anabasis {

std::optional<SavedGame> Autosave::latest() {
  if (unwritten_) {
    return unwritten_;
  }
  const SaveFile::Loaded loaded =
      perCampaign_ ? CampaignSave{file_, content_}.load() : file().load();
  if (!loaded.warning.empty()) {
    notices_.warn(loaded.warning, loaded.details);
  }
  return loaded.game;
}

bool Autosave::store(const SavedGame& game) {
  try {
    const std::string setAside =
        perCampaign_ ? CampaignSave{file_, content_}.store(game) : file().store(game);
    if (!setAside.empty()) {
      notices_.warn("The save that could not be read has been set aside.", setAside);
    }
  } catch (const DataError& error) {
    unwritten_ = game;
    notices_.warn("The game could not be saved.", error.what());
    return false;
  }
  unwritten_.reset();
  notices_.markSaved();
  return true;
}

bool Autosave::flush() {
  return !unwritten_ || store(SavedGame{*unwritten_});
}

bool Autosave::claim() {
  const std::filesystem::path folder =
      perCampaign_ ? CampaignSave{file_, content_}.folder() : file_.parent_path();
  if (!lock_ && lock_.emplace(folder).isHeldElsewhere()) {
    lock_.reset();
    notices_.warn("The saved game is being played in another window.",
                  "Close that one, or go to its title screen, and then try again.");
  }
  return lock_.has_value();
}

void Autosave::release() {
  if (!unwritten_) {
    lock_.reset();
  }
}

}  // namespace anabasis
