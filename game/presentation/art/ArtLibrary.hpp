#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <tuple>

#include "data/ContentFiles.hpp"
#include "presentation/art/Palette.hpp"
#include "presentation/art/SpriteSheet.hpp"

namespace anabasis {

/// Loads each sheet when it is first asked for, and keeps its pixels until unload().
class ArtLibrary {
 public:
  explicit ArtLibrary(ContentFiles files) : files_(std::move(files)) {}
  ArtLibrary(const ArtLibrary&) = delete;
  ArtLibrary& operator=(const ArtLibrary&) = delete;

  /// art/<path>.svg in the palette's figure and incision colours, valid as long as the library.
  /// A missing sheet is a DataError.
  const SpriteSheet& sheet(std::string_view path, const Palette& palette = {});

  /// Frees the pixels of every sheet, so that one level's art is not kept through the next.
  void unload();
  /// Frees the pixels of one sheet.
  void release(const SpriteSheet& sheet);
  /// Makes the texture of each sheet that has been asked for since it was last freed, so that none
  /// stalls a frame when it first comes into view. It needs a display.
  void makeTextures() const;

  const ContentFiles& files() const { return files_; }

 private:
  using PathAndColours = std::tuple<std::string, sf::Uint32, sf::Uint32, ColourSwaps>;

  ContentFiles files_;
  std::map<PathAndColours, SpriteSheet> sheets_;
  std::set<const SpriteSheet*> wanted_;
};

}  // namespace anabasis
