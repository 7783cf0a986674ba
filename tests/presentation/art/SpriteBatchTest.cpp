#include <gtest/gtest.h>

#include "presentation/art/ArtLibrary.hpp"
#include "presentation/art/FastFill.hpp"
#include "presentation/art/SpriteBatch.hpp"

namespace anabasis {

TEST(SpriteBatch, DrawsARunFromOneSheetInOneCall) {
  ArtLibrary art{ContentFiles::shipped()};
  const SpriteSheet& sheet = art.sheet("scenery/terrain");
  SpriteBatch batch;

  batch.add(sheet.sprite("spikes"), {});
  batch.add(sheet.sprite("corner"), {}, sf::Color::Red);
  EXPECT_EQ(batch.drawCalls(), 1U);

  batch.addSilhouette(sheet.sprite("corner"), {}, sf::Color::White);
  EXPECT_EQ(batch.drawCalls(), 2U);
}

TEST(SpriteBatch, NoRunCrossesTheEndOfAPass) {
  SpriteBatch batch;
  batch.endPass();
  batch.addRectangle({0, 0, 1, 1}, sf::Color::Red);
  batch.endPass();
  batch.addRectangle({0, 0, 1, 1}, sf::Color::Red);
  batch.addRectangle({0, 0, 1, 1}, sf::Color::Red);

  EXPECT_EQ(batch.drawCalls(), 2U);
}

TEST(SpriteBatch, PlacesASpriteByItsPivotAndPremultipliesItsTint) {
  SpriteBatch batch;
  batch.add({nullptr, {0, 0, 20, 40}, {-5, -20, 10, 20}},
            sf::Transform{}.translate(100, 100).scale(-1, 1), {255, 0, 255, 51});

  EXPECT_EQ(batch.vertices()[0].position, sf::Vector2f(105, 80));
  EXPECT_EQ(batch.vertices()[0].color, sf::Color(51, 0, 51, 51));
}

TEST(SpriteBatch, TrimsARectangleToTheWindowsWithItsTexelsAndItsColours) {
  const Sprite sprite{nullptr, {0, 0, 800, 200}, {0, 0, 400, 100}};
  SpriteBatch batch;
  batch.add(sprite, sf::Transform{}.translate(400, 0).scale(-1, 1));
  batch.vertices()[0].color = batch.vertices()[3].color = batch.vertices()[5].color = {55, 0, 0};
  batch.add(sprite, sf::Transform{}.translate(0, 500));

  batch.trimTo(std::array{sf::FloatRect{100, 50, 100, 100}, sf::FloatRect{300, -9, 50, 34}});

  ASSERT_EQ(batch.vertices().size(), 12U);
  EXPECT_EQ(batch.vertices()[0].position, sf::Vector2f(100, 50));
  EXPECT_EQ(batch.vertices()[0].texCoords, sf::Vector2f(600, 100));
  EXPECT_EQ(batch.vertices()[0].color.r, 205);
  EXPECT_EQ(batch.vertices()[2].position, sf::Vector2f(200, 100));
  EXPECT_EQ(batch.vertices()[8].position, sf::Vector2f(350, 25));
}

TEST(SpriteBatch, LeavesWholeWhatIsSlantedOrWouldSaveLittleByACut) {
  const Sprite sprite{nullptr, {0, 0, 200, 200}, {0, 0, 100, 100}};
  SpriteBatch batch;
  batch.add(sprite, {});
  batch.add(sprite, sf::Transform{}.translate(900, 900).rotate(10));

  batch.trimTo(std::array{sf::FloatRect{0, 0, 49, 100}, sf::FloatRect{50, 0, 50, 100}});

  ASSERT_EQ(batch.vertices().size(), 12U);
  EXPECT_EQ(batch.vertices()[2].position, sf::Vector2f(100, 100));
  EXPECT_EQ(batch.vertices()[6].position, sf::Vector2f(900, 900));
}

TEST(FastFill, SendsRectanglesFourteenAtATimeAndSlantedQuadsAllAtOnce) {
  const Sprite sprite{nullptr, {0, 0, 20, 20}, {0, 0, 10, 10}};
  SpriteBatch batch;
  for (int index = 0; index < 70; ++index) {
    batch.add(sprite, sf::Transform{}.rotate(index < 40 ? 30.0F : 0.0F));
  }

  std::vector<std::size_t> quadsInEachCall;
  for (std::span<const sf::Vertex> rest = batch.vertices(); !rest.empty();) {
    const std::size_t count = FastFill::verticesInNextCall(rest);
    quadsInEachCall.push_back(count / 6);
    rest = rest.subspan(count);
  }
  EXPECT_EQ(quadsInEachCall, (std::vector<std::size_t>{40, 14, 14, 2}));
}

TEST(Sprite, CropsItsTexelsWithItsBounds) {
  const Sprite sprite{nullptr, {100, 100, 40, 40}, {-10, -10, 20, 20}};

  EXPECT_EQ(sprite.cropped({0, -50, 50, 50}).bounds, sf::FloatRect(0, -10, 10, 10));
  EXPECT_EQ(sprite.cropped({0, -50, 50, 50}).texels, sf::FloatRect(120, 100, 20, 20));
  EXPECT_EQ(sprite.cropped({50, 50, 1, 1}).bounds, sf::FloatRect());
}

}  // namespace anabasis
