#include "app/settings/Preferences.hpp"

#include "data/Json.hpp"
#include "data/WriteFile.hpp"

namespace anabasis {

Preferences::Preferences(std::filesystem::path file, Notices& notices)
    : file_(std::move(file)), notices_(notices) {
  try {
    written_ = settings_ = read();
  } catch (const DataError& error) {
    notices_.warn("The settings cannot be read, so the defaults are in use.", error.what());
  }
}

Settings Preferences::read() const {
  std::error_code unused;
  return std::filesystem::exists(file_, unused) ? readSettings(readJsonFile(file_)) : Settings{};
}

void Preferences::change(Settings settings) {
  if (settings == settings_) {
    return;
  }
  settings_ = std::move(settings);
  try {
    if (!file_.empty()) {
      write();
    }
  } catch (const DataError& error) {
    notices_.warn("The settings could not be saved.", error.what());
  }
}

void Preferences::write() {
  Settings merged = settings_;
  try {
    if (std::error_code unused; std::filesystem::exists(file_, unused)) {
      merged = withChanges(read(), written_, settings_);
    }
  } catch (const DataError&) {
    notices_.warn("The settings that could not be read have been set aside.",
                  "They are kept as " + setAside(file_).string());
  }
  writeUserFile(file_, toJson(merged));
  written_ = settings_;
}

}  // namespace anabasis
