#include <gmock/gmock.h>

#include "data/Json.hpp"
#include "presentation/art/Palette.hpp"

namespace anabasis {

TEST(Palette, ComesFromTheRegionsFile) {
  EXPECT_EQ(Palette::load(ContentFiles::shipped(), "nether").figure, sf::Color(0xe0, 0x8a, 0x45));
}

TEST(Palette, OffersTheNearestNameForAnUnknownRegion) {
  EXPECT_THAT([] { Palette::load(ContentFiles::shipped(), "dungoen"); },
              testing::ThrowsMessage<DataError>(testing::HasSubstr(R"(did you mean "dungeon")")));
}

TEST(Palette, ReadsAColourOfSixOrEightDigitsAndNothingElse) {
  const Value list = parseJson(R"(["#0a0B0c", "#01020304", "#fff", "0a0b0c0", "#0a0b0g"])", "test");

  EXPECT_EQ(readColour(list.items()[0]), sf::Color(10, 11, 12, 255));
  EXPECT_EQ(readColour(list.items()[1]), sf::Color(1, 2, 3, 4));
  for (std::size_t bad = 2; bad < list.items().size(); ++bad) {
    EXPECT_THROW(readColour(list.items()[bad]), DataError);
  }
}

}  // namespace anabasis
