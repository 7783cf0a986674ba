#pragma once

#include <cstdint>
#include <filesystem>

#include "content/Content.hpp"

namespace anabasis {

enum class FileKind : std::uint8_t {
  Level,
  Definition,
  Item,
  Tokens,
  Tree,
  Plan,
  Campaign,
  Recording,
  Save,
  BestScores,
  Records,
  Scenarios,
  Mod,
  // The readers of all that follow come with the game's window.
  Figure,
  Rig,
  Region,
  Props,
  Sprites,
  Effects,
  Story,
  Title,
  Settings,
  Sheet,
  Atlas,
  Font,
  Recipes,
  Music,
  SoundIndex,
  Wave,
  WindowSize
};

constexpr bool needsPresentation(FileKind kind) {
  return kind >= FileKind::Figure;
}

/// Goes by a file's extension, then its keys, and then its name and folder. JSON that cannot be
/// read is a DataError.
FileKind kindOfFile(const std::filesystem::path& path);

/// Reads a file as whichever kind it is. Its faults are a DataError, and so is a kind that
/// needsPresentation(). A tree can look up the content's trees and the ones beside it.
void checkFile(const std::filesystem::path& path, const Content& content);

}  // namespace anabasis
