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
