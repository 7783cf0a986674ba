#include <gtest/gtest.h>

#include "presentation/art/detail/Rims.hpp"

namespace anabasis {

TEST(Rims, GrowEachSilhouetteWithoutTouchingItsNeighbours) {
  // Two sprites side by side. The first has one texel, against the second, which is clear.
  sf::Image sheet;
  sheet.create(8, 4, sf::Color::Transparent);
  sheet.setPixel(3, 1, sf::Color::Red);
  const std::vector<Atlas::Entry> entries{{"dot", {0, 0, 4, 4}, {0, 0, 2, 2}},
                                          {"clear", {4, 0, 4, 4}, {0, 0, 2, 2}}};
  const Rims rims{entries};
  const sf::Image image = rims.image(sheet);
  const auto whiteTexelsOf = [&](const Atlas::Entry& entry) {
    const sf::Rect<unsigned> texels{rims.of({nullptr, entry.texels, entry.bounds}).texels};
    int count = 0;
    for (unsigned y = texels.top; y < texels.top + texels.height; ++y) {
      for (unsigned x = texels.left; x < texels.left + texels.width; ++x) {
        count += image.getPixel(x, y) == sf::Color::White ? 1 : 0;
      }
    }
    return count;
  };

  // A disc seven texels across.
  EXPECT_EQ(whiteTexelsOf(entries[0]), 37);
  EXPECT_EQ(whiteTexelsOf(entries[1]), 0);
  EXPECT_EQ(rims.of({nullptr, entries[0].texels, entries[0].bounds}).bounds,
            sf::FloatRect(-1.5F, -1.5F, 5, 5));
}

}  // namespace anabasis
