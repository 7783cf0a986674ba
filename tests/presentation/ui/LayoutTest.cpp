#include <vector>

#include <gtest/gtest.h>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/hud/ShopPanel.hpp"
#include "presentation/ui/widgets/Layout.hpp"

namespace anabasis {
namespace {

constexpr std::size_t manyBoxes = 12;

TEST(Letterbox, ShowsTheStageUndistortedAndCentredInAnyWindow) {
  EXPECT_EQ(letterbox({640, 360}), sf::IntRect(0, 0, 640, 360));
  EXPECT_EQ(letterbox({1000, 1000}), sf::IntRect(0, 218, 1000, 563));
  EXPECT_EQ(letterbox({3440, 1440}), sf::IntRect(440, 0, 2560, 1440));
  EXPECT_EQ(letterbox({0, 0}), sf::IntRect(0, 0, 1, 1));
}

TEST(Letterbox, MapsAPixelBackToTheStage) {
  EXPECT_EQ(pixelToStage({440, 0}, {3440, 1440}), sf::Vector2f(0, 0));
  EXPECT_EQ(pixelToStage({1720, 720}, {3440, 1440}), sf::Vector2f(640, 360));
}

TEST(PlaceClear, MovesABoxOnlyAsFarAsItMust) {
  const sf::FloatRect bounds{0, 0, 500, 500};
  EXPECT_EQ(placeClear({40, 40, 100, 50}, bounds, {}), sf::FloatRect(40, 40, 100, 50));
  EXPECT_EQ(placeClear({450, -20, 100, 50}, bounds, {}), sf::FloatRect(400, 0, 100, 50));
}

TEST(PlaceClear, NeverLaysOneBoxOverAnother) {
  std::vector<sf::FloatRect> taken;
  while (taken.size() < manyBoxes) {
    const sf::FloatRect place =
        placeClear({500, 300, 300, 90}, {0, 0, stageWidth, stageHeight}, taken)
            .value_or(sf::FloatRect{});
    ASSERT_GT(place.width, 0.0F);
    for (const sf::FloatRect& other : taken) {
      EXPECT_FALSE(place.intersects(other));
    }
    taken.push_back(place);
  }
}

TEST(PlaceClear, GivesNothingWhenThereIsNoRoom) {
  const std::vector<sf::FloatRect> taken{{50, 50, 100, 100}};
  EXPECT_EQ(placeClear({0, 0, 80, 80}, {0, 0, 200, 200}, taken), std::nullopt);
}

TEST(ShopBox, LeavesTheHeroInViewWhereverHeStands) {
  for (int x = 0; x <= 1280; x += 10) {
    const sf::FloatRect hero{static_cast<float>(x) - 40.0F, 300.0F, 80.0F, 90.0F};
    EXPECT_FALSE(shopBox(static_cast<float>(x)).intersects(hero)) << x;
  }
}

}  // namespace
}  // namespace anabasis
