#pragma once

#include <map>
#include <string>
#include <string_view>
#include <tuple>

#include "data/ContentFiles.hpp"
#include "presentation/art/Palette.hpp"
#include "presentation/art/SpriteSheet.hpp"

namespace anabasis {

/// Loads each sheet when it is first asked for, and keeps it.
class ArtLibrary {
 public:
  explicit ArtLibrary(ContentFiles files) : files_(std::move(files)) {}
  ArtLibrary(const ArtLibrary&) = delete;
  ArtLibrary& operator=(const ArtLibrary&) = delete;

  /// art/<path>.svg in the palette's figure and incision colours, valid as long as the library.
  /// A missing sheet is a DataError.
  const SpriteSheet& sheet(std::string_view path, const Palette& palette = {});

  const ContentFiles& files() const { return files_; }

 private:
  using PathAndColours = std::tuple<std::string, sf::Uint32, sf::Uint32>;

  ContentFiles files_;
  std::map<PathAndColours, SpriteSheet> sheets_;
};

}  // namespace anabasis
