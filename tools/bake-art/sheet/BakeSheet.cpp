#include "sheet/BakeSheet.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "Edges.hpp"
#include "Layout.hpp"
#include "Rasteriser.hpp"
#include "SvgSheet.hpp"
#include "presentation/art/AtlasFormat.hpp"
#include "presentation/art/WritePng.hpp"

namespace anabasis {
namespace {

constexpr int reachUnits = 1200;
constexpr int unitsPerPreviewPixel = 16;
/// Transparent texels round each sprite, so that filtering softens its outline.
constexpr int borderTexels = 2;

/// Finds roughly how far each sprite reaches, in texels, from one small render of them all.
std::vector<sf::IntRect> roughExtents(const SvgSheet& sheet, const Rasteriser& rasteriser) {
  constexpr int reach = reachUnits / unitsPerPreviewPixel;
  constexpr int margin = 2;
  constexpr int halfCell = reach + margin + 1;
  const sf::IntRect cell{-halfCell, -halfCell, 2 * halfCell, 2 * halfCell};
  const Layout grid = pack(std::vector(sheet.names().size(), cell));
  const sf::Image preview =
      rasteriser.render(sheet.arranged(grid.size, grid.origins, 1.0F / unitsPerPreviewPixel));

  std::vector<sf::IntRect> extents = paintedExtents(preview, grid, margin);
  const auto toTexels = [](int pixels) {
    return static_cast<int>(static_cast<float>(pixels * unitsPerPreviewPixel) * texelsPerSvgUnit);
  };
  for (std::size_t index = 0; index < extents.size(); ++index) {
    sf::IntRect& extent = extents[index];
    if (std::max({-extent.left, -extent.top, extent.left + extent.width,
                  extent.top + extent.height}) > halfCell + 1) {
      throw std::runtime_error(
          fmt::format("sprite \"{}\" or its neighbour reaches over {} units from its origin",
                      sheet.names()[index], reachUnits));
    }
    extent = {toTexels(extent.left), toTexels(extent.top), toTexels(extent.width),
              toTexels(extent.height)};
  }
  return extents;
}

std::string painted(const std::string& svg, std::string_view figure, std::string_view incision) {
  return withColourReplaced(withColourReplaced(svg, "#17100d", figure), "#d9803f", incision);
}

sf::Color premultipliedPixel(const sf::Image& image, sf::Vector2i at) {
  const sf::Color colour = image.getPixel(static_cast<unsigned>(at.x), static_cast<unsigned>(at.y));
  return colour * sf::Color{colour.a, colour.a, colour.a};
}

/// Painting is linear in its colours, so the difference between a picture in black and one in
/// red and green says how much of each palette colour every texel holds.
sf::Image composeAtlas(const sf::Image& inBlack, const sf::Image& inRedAndGreen,
                       const Layout& loose, const Layout& tight) {
  const sf::Vector2u size{tight.size};
  sf::Image atlas;
  atlas.create(size.x, 2 * size.y, sf::Color::Transparent);
  sf::Image noShares;
  noShares.create(size.x, size.y, sf::Color::Black);
  atlas.copy(noShares, 0, size.y);
  for (std::size_t index = 0; index < tight.cells.size(); ++index) {
    const sf::IntRect& cell = tight.cells[index];
    const sf::Vector2i shift = loose.origins[index] - tight.origins[index];
    for (int y = cell.top + borderTexels; y < cell.top + cell.height - borderTexels; ++y) {
      for (int x = cell.left + borderTexels; x < cell.left + cell.width - borderTexels; ++x) {
        const sf::Vector2i from = sf::Vector2i{x, y} + shift;
        const sf::Vector2u to{sf::Vector2i{x, y}};
        const sf::Color fixed = premultipliedPixel(inBlack, from);
        const sf::Color shares = premultipliedPixel(inRedAndGreen, from) - fixed;
        atlas.setPixel(to.x, to.y, fixed);
        atlas.setPixel(to.x, to.y + size.y, {shares.r, shares.g, 0});
      }
    }
  }
  return atlas;
}

std::string indexOf(const SvgSheet& sheet, const Layout& layout) {
  nlohmann::ordered_json json{{"format", 1}};
  for (std::size_t index = 0; index < layout.cells.size(); ++index) {
    const sf::IntRect& cell = layout.cells[index];
    const sf::Vector2i pivot = layout.origins[index];
    json["sprites"][sheet.names()[index]] = {{"at", {cell.left, cell.top}},
                                             {"size", {cell.width, cell.height}},
                                             {"pivot", {pivot.x, pivot.y}}};
  }
  return json.dump(2) + '\n';
}

}  // namespace

void bakeSheet(const std::string& converter, const std::string& source, const std::string& stem) {
  std::ostringstream text;
  if (!(text << std::ifstream{source}.rdbuf())) {
    throw std::runtime_error("the file is empty or cannot be read");
  }
  const SvgSheet sheet{text.str()};
  std::filesystem::create_directories(std::filesystem::absolute(stem).parent_path());
  const Rasteriser rasteriser{converter, stem};

  const Layout loose = pack(roughExtents(sheet, rasteriser));
  const std::string svg = sheet.arranged(loose.size, loose.origins, texelsPerSvgUnit);
  const sf::Image inBlack = rasteriser.render(painted(svg, "#000000", "#000000"));
  const sf::Image inRedAndGreen = rasteriser.render(painted(svg, "#ff0000", "#00ff00"));
  const Layout tight = pack(paintedExtents(inBlack, loose, borderTexels));

  if (!(std::ofstream{stem + atlasIndexExtension} << indexOf(sheet, tight) << std::flush) ||
      !writePng(withCoarseEdges(composeAtlas(inBlack, inRedAndGreen, loose, tight)),
                stem + atlasImageExtension)) {
    throw std::runtime_error("cannot write the atlas " + stem);
  }
}

}  // namespace anabasis
