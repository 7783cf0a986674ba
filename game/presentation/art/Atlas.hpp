#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Rect.hpp>

#include "data/ContentFiles.hpp"
#include "presentation/art/Palette.hpp"

namespace anabasis {

/// The files of a baked sheet. Unlike a SpriteSheet, it needs no display.
class Atlas {
 public:
  struct Entry {
    std::string name;
    sf::FloatRect texels;
    /// The sprite's rectangle in stage pixels from its pivot.
    sf::FloatRect bounds;
  };

  /// `path` is the sheet's, below art/ and without ".svg". A missing sheet is a DataError.
  Atlas(const ContentFiles& files, std::string_view path);

  /// The sprites of a sheet, sorted by name, without reading its image.
  static std::vector<Entry> readIndex(const ContentFiles& files, std::string_view path);

  const std::vector<Entry>& entries() const { return entries_; }

  /// The sheet's image in a palette. Like whiteSilhouettes(), it reads the file and is
  /// premultiplied by alpha. A damaged file is a DataError.
  sf::Image painted(const Palette& palette) const;
  sf::Image whiteSilhouettes() const;

  /// A colour that the sheet was drawn with, and how many texels are wholly of it.
  struct Ink {
    sf::Color colour;
    std::size_t texels = 0;
  };
  /// The commonest first. The figure and incision colours are those of a default palette.
  std::vector<Ink> inks() const;

 private:
  std::vector<Entry> entries_;
  std::string imageFile_;
};

}  // namespace anabasis
