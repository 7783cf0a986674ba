#include <cstdlib>

#include <SFML/Graphics/RenderTexture.hpp>

#include "app/WindowTest.hpp"
#include "presentation/scenery/Scenery.hpp"
#include "presentation/scenery/StageBox.hpp"

namespace anabasis {
namespace {

std::vector<sf::Uint8> sceneryAfter(int frames, Scenery& scenery, sf::Vector2u size) {
  const Box visible{{}, Vec2{stageWidth, stageHeight} * (1.0F / pixelsPerTile)};
  sf::RenderTexture target;
  target.create(size.x, size.y);
  target.setView(sf::View{stageRectangleOf(visible)});
  for (int frame = 0; frame < frames; ++frame) {
    scenery.drawBehindRock(target, visible, 0.0F);
    scenery.drawTerrain(target, visible);
  }
  target.display();
  const sf::Image image = target.getTexture().copyToImage();
  return {image.getPixelsPtr(), image.getPixelsPtr() + std::size_t{4} * size.x * size.y};
}

/// Exits with 1 if the first frame at a new size waited for new copies, and 2 if they never came.
[[noreturn]] void growTheWindow(const std::string& display, const TileMap& map) {
  setenv("DISPLAY", display.c_str(), 1);
  ArtLibrary art{ContentFiles::shipped()};
  Scenery grown{art, map, "dungeon"};
  Scenery fresh{art, map, "dungeon"};
  const auto expected = sceneryAfter(1, fresh, {960, 540});
  sceneryAfter(1, grown, {480, 270});
  if (sceneryAfter(1, grown, {960, 540}) == expected) {
    std::_Exit(1);
  }
  std::_Exit(sceneryAfter(30, grown, {960, 540}) == expected ? 0 : 2);
}

using ResizedSceneryDeathTest = WindowTest;

TEST_F(ResizedSceneryDeathTest, IsStretchedAtFirstAndThenAsSharpAsInAWindowOpenedAtThatSize) {
  TileMap map{30, 16};
  for (int x = 0; x < 30; ++x) {
    map.set(x, 1, Tile::Solid);
  }

  EXPECT_EXIT(growTheWindow(runTool({"printenv", "DISPLAY"}), map), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace anabasis
