#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/tiled/TiledReader.hpp"
#include "data/ContentFiles.hpp"

// A level's file is the game's JSON, or a map that Tiled saved.

namespace anabasis {

/// Of two files with one name in one folder, the one whose ending comes first here is the level.
inline constexpr std::array<std::string_view, 3> levelEndings{".tmx", ".tmj", ".json"};

/// The sorted names of the levels in levels/.
std::vector<std::string> levelNames(const ContentFiles& files);
/// The relative path of the level with this name, such as levels/maze.tmx.
std::optional<std::filesystem::path> findLevel(const ContentFiles& files, const std::string& name);

/// Whether its ending is one that Tiled or LDtk gives its files.
bool hasEditorEnding(const std::filesystem::path& path);
/// Whether a .json file is from one of those editors.
bool isFromEditor(const Value& file);

/// A file of any ending, as the JSON that readLevel() takes.
Value readLevelFile(const std::filesystem::path& path,
                    PaintedSpawns painted = PaintedSpawns::Listed);
/// The same for a name or a file, as Content::loadLevel() tells them apart.
Value readLevelNamed(const ContentFiles& files, const std::string& nameOrFile,
                     PaintedSpawns painted = PaintedSpawns::Listed);

/// The tilesets and templates that a level's file uses, as far as it can be read.
std::vector<std::filesystem::path> filesLinkedFrom(const std::filesystem::path& path);

}  // namespace anabasis
