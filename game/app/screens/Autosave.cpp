#include "app/screens/Autosave.hpp"

namespace anabasis {

std::optional<SavedGame> Autosave::latest() {
  if (unwritten_) {
    return unwritten_;
  }
  const SaveFile::Loaded loaded = file().load();
  if (!loaded.warning.empty()) {
    notices_.warn(loaded.warning, loaded.details);
  }
  return loaded.game;
}

bool Autosave::store(const SavedGame& game) {
  try {
    if (const std::string setAside = file().store(game); !setAside.empty()) {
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
  if (!lock_ && lock_.emplace(file_.parent_path()).isHeldElsewhere()) {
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
