#include <array>

#include <gmock/gmock.h>

#include "presentation/scenery/DrawnTerrain.hpp"
#include "presentation/scenery/RiverPainter.hpp"
#include "presentation/scenery/RockPainter.hpp"
#include "presentation/scenery/Scenery.hpp"

namespace anabasis {
namespace {

/// The area of the batch's textured or flat quads within `window`, in square stage pixels.
float areaOfQuads(const SpriteBatch& batch, bool textured,
                  const sf::FloatRect& window = {-1000, -1000, 2000, 2000}) {
  const std::span<const sf::Vertex> vertices = batch.vertices();
  float area = 0.0F;
  for (std::size_t first = 0; first < vertices.size(); first += 6) {
    const sf::Vector2f diagonal = vertices[first + 2].position - vertices[first].position;
    sf::FloatRect seen;
    if ((vertices[first + 2].texCoords.x > 0.0F) == textured &&
        window.intersects({vertices[first].position, diagonal}, seen)) {
      area += seen.width * seen.height;
    }
  }
  return area;
}

TEST(Scenery, EveryRegionTexturesUnderSixTenthsOfTheBackdropWhereverTheCameraIs) {
  ArtLibrary art{ContentFiles::shipped()};
  for (const std::string& region : art.files().namesIn("regions")) {
    const RegionLook look = RegionLook::load(art, region);
    for (const Vec2 centre : {Vec2{14, 8}, Vec2{100, 20}, Vec2{333, 60}, Vec2{4090, 1020}}) {
      const Box visible = Box::around(centre, {14.2F, 8.0F});
      SpriteBatch batch;
      look.backdrop.addTo(batch, {visible, visible, {look.palette, visible}});

      EXPECT_LT(areaOfQuads(batch, true, stageRectangleOf(visible)),
                stageWidth * stageHeight * 0.6F)
          << region;
    }
  }
}

TEST(Scenery, OrnamentsEveryRowOfDeepRock) {
  ArtLibrary art{ContentFiles::shipped()};
  const RegionLook look = RegionLook::load(art, "dungeon");
  for (int y = -12; y < 12; ++y) {
    SpriteBatch batch;
    paintRock(batch, drawnTerrain({"#"}), look.terrain, CellWindow{boxOfCells(-3, y, 5, 0)});

    EXPECT_GT(areaOfQuads(batch, true), 0.0F) << y;
  }
}

TEST(Scenery, ARiverMovesAndStaysBetweenItsBanksInEveryRegion) {
  ArtLibrary art{ContentFiles::shipped()};
  const TerrainShape basin = drawnTerrain({"......", "..~~~.", "..~~~.", "######"});
  for (const std::string& region : art.files().namesIn("regions")) {
    SCOPED_TRACE(region);
    const RiverStyle style = RegionLook::load(art, region).terrain.river;
    const auto paintedAt = [&](float seconds) {
      SpriteBatch batch;
      paintRivers(batch, basin, style, CellWindow{boxOfCells(0, 0, 5, 3)}, seconds);
      std::vector<sf::Vector2f> points;
      for (const sf::Vertex& vertex : batch.vertices()) {
        points.push_back(vertex.position);
      }
      EXPECT_NEAR(areaOfQuads(batch, true, stageRectangleOf(boxOfCells(2, 0, 3, 9))),
                  areaOfQuads(batch, true), 1.0F);
      EXPECT_GT(areaOfQuads(batch, false), 4 * pixelsPerTile * pixelsPerTile);
      return points;
    };
    EXPECT_FALSE(paintedAt(0.0F) == paintedAt(0.3F));
  }
}

TEST(Scenery, OffersTheNearestNameForAnUnknownProp) {
  ArtLibrary art{ContentFiles::shipped()};
  const std::array decor{SceneryDecor{"colum", {1, 1}}};

  EXPECT_THAT([&] { Scenery(art, TileMap(4, 4), "base", decor); },
              testing::ThrowsMessage<DataError>(testing::HasSubstr(R"(did you mean "column")")));
}

TEST(Scenery, ReadsNoSheetOfPropsUntilItIsDrawn) {
  ArtLibrary art{ContentFiles::shipped()};
  const std::array decor{SceneryDecor{"column", {1, 1}}};
  const Scenery scenery{art, TileMap(4, 4), "base", decor};

  EXPECT_FALSE(art.sheet("props/masonry", RegionLook::load(art, "base").propColours).holdsPixels());
}

TEST(Props, AllHaveTheirArt) {
  ArtLibrary art{ContentFiles::shipped()};
  PropCatalogue catalogue{art, {}, false};

  ASSERT_FALSE(catalogue.names().empty());
  for (const std::string& name : catalogue.names()) {
    EXPECT_FALSE(catalogue.place({Name{name}}, drawnTerrain({"#", "."})).empty()) << name;
  }
}

TEST(Props, APillarRisesToTheCeiling) {
  ArtLibrary art{ContentFiles::shipped()};
  PropCatalogue catalogue{art, {}, false};
  std::vector<float> heights;
  for (const SceneryPiece& piece :
       catalogue.place({"pillar", {0.5F, 1.0F}}, drawnTerrain({"#", ".", ".", ".", "#"}))) {
    heights.push_back(piece.at.y);
  }

  // Three drums, the base, the capital.
  EXPECT_THAT(heights, testing::ElementsAre(1, 2, 3, 1, 4));
}

TEST(Mosaic, SkipsEmptyPartsAndFillsPlainOnesWithoutATexture) {
  // The left half is opaque and the right half empty.
  sf::Image image;
  image.create(800, 400, sf::Color::Transparent);
  sf::Image half;
  half.create(400, 400, sf::Color::Red);
  image.copy(half, 0, 0);
  SpriteBatch batch;
  Mosaic{{nullptr, {0, 0, 800, 400}, {0, 0, 400, 200}}, image}.addTo(batch, {}, {0, 0, 999, 999});

  EXPECT_EQ(areaOfQuads(batch, false), 180.0F * 200.0F);
  EXPECT_EQ(areaOfQuads(batch, true), 40.0F * 200.0F);
}

TEST(Mosaic, RepacksOnlyItsTexturedPartsAndStillShowsTheSameTexels) {
  // Two patches of noise, far apart on a clear ground.
  sf::Image image;
  image.create(800, 400, sf::Color::Transparent);
  for (const unsigned left : {0U, 700U}) {
    for (unsigned index = 0; index < 100 * 100; ++index) {
      const auto noise = static_cast<sf::Uint8>(index * 37 + left);
      image.setPixel(left + index % 100, left * 3 / 7 + index / 100, {noise, 0, 0});
    }
  }
  Mosaic mosaic{{nullptr, {0, 0, 800, 400}, {0, 0, 800, 400}}, image};
  const sf::Image packed = mosaic.repack(image, nullptr, false);
  SpriteBatch batch;
  mosaic.addTo(batch, {}, {0, 0, 999, 999});

  EXPECT_LT(packed.getSize().x * packed.getSize().y, 800U * 400U / 6);
  ASSERT_GE(areaOfQuads(batch, true), 2 * 100.0F * 100.0F);
  for (const sf::Vertex& vertex : batch.vertices()) {
    const sf::Vector2u at{vertex.position};
    const sf::Vector2u from{vertex.texCoords};
    if (at.x < 800 && at.y < 400) {
      EXPECT_EQ(packed.getPixel(from.x, from.y), image.getPixel(at.x, at.y));
    }
  }
}

TEST(SceneryView, SnapsToTheScreensPixelsAtAnyZoom) {
  const SceneryView view{.light = {{}, {}}, .zoom = 1.5F};

  // A tile is 67.5 pixels, and each half rounds up however far out it is.
  EXPECT_NEAR(view.snapped({1.0F, 0.1F}).x * 67.5F, 68.0F, 0.01F);
  EXPECT_NEAR(view.snapped({1.0F, 0.1F}).y * 67.5F, 7.0F, 0.01F);
  EXPECT_NEAR(view.snapped({401.0F, 0.0F}).x * 67.5F, 27068.0F, 0.01F);
}

}  // namespace
}  // namespace anabasis
