#include "content/convert/ConvertLevel.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/Content.hpp"
#include "content/LevelFiles.hpp"
#include "content/convert/TiledWriter.hpp"
#include "content/tiled/TiledXml.hpp"
#include "data/ReadFile.hpp"
#include "data/Spelling.hpp"
#include "data/Values.hpp"
#include "data/WriteFile.hpp"
#include "platform/system/Files.hpp"

namespace anabasis {
namespace {

/// The file has the size in its name, so that newer art never
/// changes the size of a picture that an older map uses.
TiledPicture savePalettePicture(const Bitmap& picture, const std::filesystem::path& mapPath,
                                TiledShelf shelf, std::string name) {
  constexpr std::array<std::string_view, 4> folders{"terrain", "symbols", "spawns", "props"};
  std::ranges::replace_if(
      name,
      [](char byte) { return std::string_view{R"(/\:*?"<>|)"}.find(byte) != std::string::npos; },
      '_');
  const std::string file =
      fmt::format("tiled/{}/{}-{}x{}.png", folders.at(static_cast<std::size_t>(shelf)), name,
                  picture.width(), picture.height());
  const std::filesystem::path path = TiledLinks::resolve(mapPath, file);
  std::error_code error;
  std::filesystem::create_directories(path.parent_path(), error);
  // There are hundreds, so none waits for the disk.
  requireWritten(path, error ? error : writeBytes(path, picture.png(), Flush::ToSystem));
  return {file, picture.width(), picture.height()};
}

}  // namespace

void convertLevel(const Content& content, const std::string& from, const std::filesystem::path& to,
                  const PalettePainter& paint, std::ostream& notes) {
  const std::string ending = lowerCase(to.extension().string());
  if (std::ranges::count(levelEndings, ending) == 0) {
    throw DataError{Place::wholeFile(to.string()), "its name must end in .json, .tmx or .tmj"};
  }
  content.loadLevel(from);
  const Value level = readLevelNamed(content.files(), from, PaintedSpawns::InMap);
  if (ending == ".json") {
    writeFileAndFolders(to, jsonFileText(level));
    return;
  }
  const TiledPalette palette{content, [&](TiledShelf shelf, const std::string& name) {
                               return savePalettePicture(paint(content, shelf, name), to, shelf,
                                                         name);
                             }};
  const Value map = tiledFromLevel(level, content, palette);
  const std::string text = ending == ".tmx" ? tmxText(map) : jsonFileText(map);
  if (std::error_code missing;
      std::filesystem::is_regular_file(to, missing) && readFile(to) != text) {
    notes << "The map that was there is kept as " << setAsideAs(to, "before-convert").string()
          << '\n';
  }
  writeFileAndFolders(to, text);
}

}  // namespace anabasis
