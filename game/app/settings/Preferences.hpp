#pragma once

#include <filesystem>

#include "app/settings/Settings.hpp"
#include "presentation/ui/pages/Notices.hpp"

namespace anabasis {

/// The settings in force, and their file. Trouble with the file is a notice and never stops the
/// game. One that cannot be read stays where it is until a change has to be written, and is then
/// set aside.
class Preferences {
 public:
  /// With an empty path the settings last as long as this object. `notices` must outlive it.
  Preferences(std::filesystem::path file, Notices& notices);

  const Settings& current() const { return settings_; }
  /// Puts them in force, and writes what changed at once. Whatever else an editor or another copy
  /// of the program has put in the file meanwhile stays there.
  void change(Settings settings);

 private:
  Settings read() const;
  void write();

  std::filesystem::path file_;
  Notices& notices_;
  Settings settings_;
  /// What was in force when the file was last read or written.
  Settings written_;
};

}  // namespace anabasis
