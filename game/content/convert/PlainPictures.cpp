#include "content/convert/PlainPictures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "content/Content.hpp"

namespace anabasis {
namespace {

constexpr std::uint32_t paletteBlack = 0x17100dff;
constexpr std::uint32_t paletteUmber = 0x332118ff;
constexpr std::uint32_t paletteIvory = 0xf4e6c8ff;
constexpr std::uint32_t paletteRed = 0x7c2a1cff;

Bitmap terrainPicture(const std::string& name) {
  constexpr int side = tiledTilePixels;
  Bitmap tile{side, side};
  if (name == "rock") {
    tile.fill(0, 0, side, side, paletteBlack);
    tile.outline(0, 0, side, side, paletteUmber);
  } else if (name == "platform") {
    tile.fill(0, 0, side, side / 4, paletteBlack);
    tile.fill(0, 0, side, 3, paletteIvory);
  } else if (name == "ladder") {
    tile.fill(6, 0, 4, side, paletteBlack);
    tile.fill(side - 10, 0, 4, side, paletteBlack);
    tile.fill(6, side / 4 - 2, side - 12, 4, paletteBlack);
    tile.fill(6, 3 * side / 4 - 2, side - 12, 4, paletteBlack);
  } else if (name == "air") {
    tile.outline(2, 2, side - 4, side - 4, 0xf4e6c860);
  } else {
    for (int x = 0; x < side; ++x) {
      const int fromCrest = std::abs(2 * (x % (side / 2)) + 1 - side / 2);
      if (name == "spikes") {
        tile.fill(x, side / 4 + 3 * fromCrest / 2, 1, side, paletteIvory);
      } else {
        tile.fill(x, 0, 1, side, paletteRed);
        tile.fill(x, side / 4 + fromCrest / 2, 1, 3, 0xe8553cff);
      }
    }
  }
  return tile;
}

/// Tiled shows no names in a palette, so a box has its name on it. It runs down a tall box.
void letterBox(Bitmap& picture, const std::string& name, int width) {
  // From a to z: five rows of three dots, an octal digit each.
  constexpr std::array<unsigned, 26> letters{025755, 065656, 034443, 065556, 074647, 074644, 034553,
                                             055755, 072227, 011152, 055655, 044447, 057755, 065555,
                                             025552, 065644, 025563, 065655, 034216, 072222, 055557,
                                             055552, 055775, 055255, 055222, 071247};
  const bool runsDown = picture.height() > 2 * width;
  const int count = static_cast<int>(name.size());
  const int dot = std::max(runsDown ? std::min(width / 5, picture.height() / (6 * count + 1))
                                    : std::min(width / (4 * count + 1), picture.height() / 7),
                           1);
  int left = (picture.width() - dot * (runsDown ? 3 : 4 * count - 1)) / 2;
  int top = (picture.height() - dot * (runsDown ? 6 * count - 1 : 5)) / 2;
  for (const char letter : name) {
    const unsigned dots =
        letter >= 'a' && letter <= 'z' ? letters.at(static_cast<std::size_t>(letter - 'a')) : 0;
    for (int index = 0; index < 15; ++index) {
      if (((dots >> static_cast<unsigned>(14 - index)) & 1U) != 0) {
        picture.fill(left + dot * (index % 3), top + dot * (index / 3), dot, dot, paletteRed);
      }
    }
    (runsDown ? top : left) += dot * (runsDown ? 6 : 4);
  }
}

}  // namespace

PictureBox pictureBoxOf(const Definition& kind) {
  constexpr float longestSide = 14.0F;
  const float scale =
      tiledTilePixels * std::min(1.0F, longestSide / std::max(kind.size.x, kind.size.y));
  return {std::max(static_cast<int>(std::lround(kind.size.x * scale)), 1),
          std::max(static_cast<int>(std::lround(kind.size.y * scale)), 1)};
}

Bitmap plainPicture(const Content& content, TiledShelf shelf, const std::string& name) {
  if (shelf == TiledShelf::Terrain) {
    return terrainPicture(name);
  }
  const auto [width, height] = shelf == TiledShelf::Props
                                   ? PictureBox{tiledTilePixels, tiledTilePixels}
                                   : pictureBoxOf(*content.definitions().at(name));
  Bitmap picture{shelf == TiledShelf::Symbols ? tiledSymbolPixels : width, height};
  const int left = (picture.width() - width) / 2;
  picture.fill(left, 0, width, height, 0x7c2a1c40);
  picture.outline(left, 0, width, height, paletteRed);
  letterBox(picture, name, width);
  return picture;
}

}  // namespace anabasis
