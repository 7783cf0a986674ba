#include <gmock/gmock.h>

#include "presentation/art/Stamp.hpp"

namespace anabasis {
namespace {

/// The opacities along a stamp of four texels, the first three opaque, between opaque neighbours.
std::vector<int> stampedRow(float scale, float phase, float expectedLeft) {
  sf::Image sheet;
  sheet.create(8, 8, sf::Color::White);
  for (unsigned y = 0; y < 8; ++y) {
    sheet.setPixel(5, y, sf::Color::Transparent);
  }
  const Stamp stamp{{nullptr, {2, 2, 4, 2}, {0, 0, 2, 1}}, sheet, {scale, 1}, {phase, 0}};
  EXPECT_EQ(stamp.bounds.left, expectedLeft);
  std::vector<int> opacities;
  for (unsigned x = 0; x < stamp.image.getSize().x; ++x) {
    opacities.push_back(stamp.image.getPixel(x, 0).a);
  }
  return opacities;
}

TEST(Stamp, EachPixelIsTheMeanOfTheSpritesTexelsUnderIt) {
  using testing::ElementsAre;
  EXPECT_THAT(stampedRow(1, 0, 0), ElementsAre(255, 128));
  EXPECT_THAT(stampedRow(-1, 0, -2), ElementsAre(128, 255));
  EXPECT_THAT(stampedRow(1, 0.5F, -0.5F), ElementsAre(128, 255, 0));
  EXPECT_THAT(stampedRow(0.5F, 0, 0), ElementsAre(191));
  EXPECT_THAT(stampedRow(2, 0, 0), ElementsAre(255, 255, 255, 0));
}

}  // namespace
}  // namespace anabasis
