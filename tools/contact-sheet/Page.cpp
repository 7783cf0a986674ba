#include "Page.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/Text.hpp>

#include "presentation/art/Stage.hpp"

namespace anabasis {
namespace {

constexpr float marginPixels = 6.0F;
constexpr unsigned labelPixels = 15;

/// A frame's room about its foot point, and where that point is on the page.
struct Cell {
  const Frame* frame = nullptr;
  float left = 0.0F;
  float right = 0.0F;
  float above = 0.0F;
  float below = 0.0F;
  sf::Vector2f foot;
};

sf::Text labelOf(const Frame& frame, const sf::Font& font) {
  return {sf::String::fromUtf8(frame.label.begin(), frame.label.end()), font, labelPixels};
}

Cell measure(const Frame& frame, const sf::Font& font, float zoom) {
  Cell cell{&frame};
  for (const sf::Vertex& vertex : frame.picture.vertices()) {
    cell.left = std::max(cell.left, -vertex.position.x * zoom);
    cell.right = std::max(cell.right, vertex.position.x * zoom);
    cell.above = std::max(cell.above, -vertex.position.y * zoom);
    cell.below = std::max(cell.below, vertex.position.y * zoom);
  }
  cell.right = std::max(cell.right, labelOf(frame, font).getLocalBounds().width - cell.left);
  return cell;
}

/// Lays the cells out in rows, and returns the height of the page.
float setInRows(std::vector<Cell>& cells, float width) {
  float top = 0.0F;
  for (auto first = cells.begin(); first != cells.end();) {
    float x = marginPixels;
    float above = 0.0F;
    float below = 0.0F;
    auto end = first;
    do {
      end->foot.x = std::round(x + end->left);
      x += end->left + end->right + 2.0F * marginPixels;
      above = std::max(above, end->above);
      below = std::max(below, end->below);
      ++end;
    } while (end != cells.end() && !end->frame->startsRow && x + end->left + end->right < width);
    for (; first != end; ++first) {
      first->foot.y = std::round(top + marginPixels + above);
    }
    top += above + std::max(below, 1.5F * labelPixels) + 2.0F * marginPixels;
  }
  return top;
}

void addGround(SpriteBatch& batch, const Cell& cell, float tilePixels, sf::Color colour) {
  batch.addRectangle({cell.foot.x - cell.left, cell.foot.y, cell.left + cell.right, 1.0F}, colour);
  const float travelled = cell.frame->tilesTravelled;
  for (int tile = static_cast<int>(std::ceil(travelled - cell.left / tilePixels));; ++tile) {
    const float x = (static_cast<float>(tile) - travelled) * tilePixels;
    if (x > cell.right + marginPixels) {
      return;
    }
    batch.addRectangle({cell.foot.x + x - 1.0F, cell.foot.y, 2.0F, 5.0F}, colour);
  }
}

}  // namespace

sf::Image renderPage(const std::vector<Frame>& frames, const Palette& palette, const sf::Font& font,
                     const PageOptions& options) {
  std::vector<Cell> cells;
  cells.reserve(frames.size());
  for (const Frame& frame : frames) {
    cells.push_back(measure(frame, font, options.zoom));
  }
  const float height = setInRows(cells, static_cast<float>(options.widthPixels));
  sf::RenderTexture page;
  if (!page.create(static_cast<unsigned>(options.widthPixels), static_cast<unsigned>(height))) {
    throw std::runtime_error("the sheet is too large: choose fewer frames or a smaller zoom");
  }
  page.clear(mix(palette.skyTop, palette.skyBottom, 0.65F));
  for (const Cell& cell : cells) {
    SpriteBatch ground;
    addGround(ground, cell, pixelsPerTile * options.zoom, palette.figure);
    page.draw(ground);
    page.draw(cell.frame->picture,
              sf::Transform{}.translate(cell.foot).scale(options.zoom, options.zoom));
    sf::Text label = labelOf(*cell.frame, font);
    label.setFillColor(palette.figure);
    label.setPosition(std::round(cell.foot.x - cell.left), cell.foot.y + 4.0F);
    page.draw(label);
  }
  page.display();
  return page.getTexture().copyToImage();
}

}  // namespace anabasis
