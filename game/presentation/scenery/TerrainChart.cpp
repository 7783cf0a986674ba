#include "presentation/scenery/TerrainChart.hpp"

#include <algorithm>

#include <SFML/Graphics/Sprite.hpp>

#include "presentation/art/Ink.hpp"
#include "presentation/art/Stage.hpp"

namespace anabasis {
namespace {

int chartTexelsPerTile(const TileMap& map) {
  constexpr int longestSide = 4096;
  constexpr int mostTexels = 4096 * 1024;
  int texels = 8;
  while (texels > 1 && (std::max(map.width(), map.height()) * texels > longestSide ||
                        map.width() * map.height() * texels * texels > mostTexels)) {
    texels /= 2;
  }
  return texels;
}

/// Paints cells with rectangles, which are given in eighths of a tile from the cell's top left.
struct ChartBrush {
  sf::Image& image;
  int texelsPerTile;
  int column = 0;
  int rowFromTop = 0;

  /// A rectangle covers every texel that it touches, so that nothing is lost on a coarse chart.
  void fill(const sf::IntRect& eighths, sf::Color colour) const {
    const auto from = [&](int cell, int at) {
      return static_cast<unsigned>((cell * 8 + at) * texelsPerTile / 8);
    };
    const auto to = [&](int cell, int at) {
      return static_cast<unsigned>(((cell * 8 + at) * texelsPerTile + 7) / 8);
    };
    for (unsigned y = from(rowFromTop, eighths.top);
         y < to(rowFromTop, eighths.top + eighths.height); ++y) {
      for (unsigned x = from(column, eighths.left); x < to(column, eighths.left + eighths.width);
           ++x) {
        image.setPixel(x, y, colour + sf::Color::Black);
      }
    }
  }
};

void chartRock(const ChartBrush& brush, const TileMap& map, int x, int y,
               const TerrainStyle& style) {
  const auto isOpen = [&](int column, int row) {
    return map.bounds().contains(
               {static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F}) &&
           map.at(column, row) != Tile::Solid;
  };
  brush.fill({0, 0, 8, 8}, style.rock);
  if (isOpen(x - 1, y)) {
    brush.fill({0, 0, 2, 8}, style.line);
  }
  if (isOpen(x + 1, y)) {
    brush.fill({6, 0, 2, 8}, style.line);
  }
  if (isOpen(x, y - 1)) {
    brush.fill({0, 6, 8, 2}, style.line);
  }
  if (isOpen(x, y + 1)) {
    brush.fill({0, 0, 8, 2}, style.tread);
  }
}

void chartCell(const ChartBrush& brush, const TileMap& map, int x, int y,
               const TerrainStyle& style) {
  switch (map.at(x, y)) {
    case Tile::Empty:
      break;
    case Tile::Solid:
      chartRock(brush, map, x, y, style);
      break;
    case Tile::OneWay:
      brush.fill({0, 2, 8, 3}, style.rock);
      brush.fill({0, 0, 8, 2}, style.tread);
      break;
    case Tile::Spikes:
      brush.fill({0, 6, 8, 2}, ink::vermilion);
      brush.fill({1, 2, 2, 4}, ink::vermilion);
      brush.fill({5, 2, 2, 4}, ink::vermilion);
      break;
    case Tile::Ladder:
      brush.fill({1, 0, 6, 8}, style.rock);
      brush.fill({2, 1, 4, 2}, style.tread);
      brush.fill({2, 5, 4, 2}, style.tread);
      break;
    case Tile::River:
      brush.fill({0, 0, 8, 8}, style.river.body);
      break;
  }
}

}  // namespace

TerrainChart::TerrainChart(const TileMap& map, const TerrainStyle& style)
    : texelsPerTile_(chartTexelsPerTile(map)) {
  sf::Image image;
  image.create(static_cast<unsigned>(map.width() * texelsPerTile_),
               static_cast<unsigned>(map.height() * texelsPerTile_), sf::Color::Transparent);
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      chartCell({image, texelsPerTile_, x, map.height() - 1 - y}, map, x, y, style);
    }
  }
  texture_.loadFromImage(image);
  texture_.generateMipmap();
}

void TerrainChart::draw(sf::RenderTarget& target, float opacity) {
  const float scale = pixelsPerTile / static_cast<float>(texelsPerTile_);
  const sf::View& view = target.getView();
  const float pixelsPerTexel =
      scale * static_cast<float>(target.getViewport(view).width) / view.getSize().x;
  // Magnified, a coarse chart is better as blocks than as a blur.
  texture_.setSmooth(pixelsPerTexel < 2.0F);
  sf::Sprite sprite{texture_};
  sprite.setScale(scale, scale);
  sprite.setPosition(0.0F, -scale * static_cast<float>(texture_.getSize().y));
  const sf::Uint8 level = ink::faded(sf::Color::White, opacity).a;
  sprite.setColor({level, level, level, level});
  target.draw(sprite, sf::BlendMode{sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha});
}

}  // namespace anabasis
