#include <cstdlib>
#include <fstream>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include "presentation/art/ArtLibrary.hpp"

namespace anabasis {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Bake : public testing::Test {
 protected:
  void SetUp() override { std::filesystem::create_directories(folder); }
  void TearDown() override { std::filesystem::remove_all(folder); }

  /// Bakes the sheet "test", and returns the first line of the baker's complaint, if any.
  std::string bake(std::string_view body) const {
    std::ofstream{folder / "test.svg"} << R"(<svg xmlns="http://www.w3.org/2000/svg">)" << body
                                       << "</svg>";
    const int status =
        std::system(fmt::format("'{0}' '{1}' '{2}/test.svg' '{2}/art/test' 2>'{2}/errors'",
                                ANABASIS_BAKE_ART, ANABASIS_RSVG_CONVERT, folder.string())
                        .c_str());
    std::string complaint;
    std::getline(std::ifstream{folder / "errors"}, complaint);
    EXPECT_EQ(status == 0, complaint.empty());
    return complaint;
  }

  sf::Color middleOf(std::string_view name, const Palette& palette) {
    const SpriteSheet& sheet = art.sheet("test", palette);
    const sf::FloatRect texels = sheet.sprite(name).texels;
    return sheet.image().getPixel(static_cast<unsigned>(texels.left + texels.width / 2),
                                  static_cast<unsigned>(texels.top + texels.height / 2));
  }

  std::filesystem::path folder =
      std::filesystem::temp_directory_path() / fmt::format("anabasis-bake-{}", getpid());
  ArtLibrary art{ContentFiles{{folder}}};
};

TEST_F(Bake, TrimsASpriteAboutItsOwnOriginWhereverItLiesOnTheSheet) {
  ASSERT_EQ(bake(R"svg(<g id="post" transform="translate(700 300)">
                         <rect x="-100" y="-200" width="100" height="200"/></g>)svg"),
            "");

  // One tile by two, with a clear pixel all round.
  EXPECT_EQ(art.sheet("test").sprite("post").bounds, sf::FloatRect(-46, -91, 47, 92));
}

TEST_F(Bake, MakesSpritesOfNamedTopLevelGroupsOnly) {
  ASSERT_EQ(bake(R"(<!-- <g id="comment"> --><defs><g id="part"><circle r="9"/></g></defs>
                    <rect width="900" height="900"/><g><circle r="9"/></g>
                    <g id="whole"><g id="inner"><use href="#part"/></g></g>)"),
            "");

  EXPECT_THAT(art.sheet("test").names(), ElementsAre("whole"));
}

TEST_F(Bake, ReadsEntitiesInASpritesName) {
  ASSERT_EQ(bake(R"(<g id='"bow" &amp; arrow'><circle r="9"/></g>)"), "");

  EXPECT_THAT(art.sheet("test").names(), ElementsAre(R"("bow" & arrow)"));
}

TEST_F(Bake, ReplacesFigureAndIncisionAndKeepsOtherColours) {
  ASSERT_EQ(bake(R"(<g id="figure"><circle r="20" fill="#17100D"/></g>
                    <g id="incision"><circle r="20" fill="#d9803f"/></g>
                    <g id="red"><circle r="20" fill="#7c2a1c"/></g>)"),
            "");
  const Palette palette{.figure = {200, 100, 50}, .incision = {10, 20, 30}};

  EXPECT_EQ(middleOf("figure", palette), palette.figure);
  EXPECT_EQ(middleOf("incision", palette), palette.incision);
  EXPECT_EQ(middleOf("red", palette), palette.red);
}

TEST_F(Bake, PremultipliesColourByAlpha) {
  ASSERT_EQ(bake(R"(<g id="veil"><circle r="20" fill="#17100d" opacity="0.2"/></g>)"), "");

  EXPECT_EQ(middleOf("veil", {.figure = {255, 100, 0}}), sf::Color(51, 20, 0, 51));
}

TEST_F(Bake, LoadsASheetOnceForEachPalette) {
  ASSERT_EQ(bake(R"(<g id="dot"><circle r="9"/></g>)"), "");

  EXPECT_EQ(&art.sheet("test"), &art.sheet("test"));
  EXPECT_NE(&art.sheet("test"), &art.sheet("test", {.figure = sf::Color::Blue}));
}

TEST_F(Bake, UnloadingFreesASheetsPixelsAndKeepsItsSpritesValid) {
  ASSERT_EQ(bake(R"(<g id="dot"><circle r="20" fill="#7c2a1c"/></g>)"), "");
  const Sprite dot = art.sheet("test").sprite("dot");
  dot.sheet->image();
  ASSERT_TRUE(dot.sheet->holdsPixels());

  art.unload();

  EXPECT_FALSE(dot.sheet->holdsPixels());
  EXPECT_EQ(&art.sheet("test"), dot.sheet);
  EXPECT_EQ(middleOf("dot", {}), Palette{}.red);
}

TEST_F(Bake, RefusesAnImageThatIsCutShortAnywhere) {
  ASSERT_EQ(bake(R"(<g id="dot"><circle r="90"/></g>)"), "");
  const std::filesystem::path image = folder / "art/test.atlas.png";

  for (std::uintmax_t size = std::filesystem::file_size(image); size > 0;) {
    size /= 2;
    std::filesystem::resize_file(image, size);
    EXPECT_THAT([&] { art.sheet("test").image(); },
                testing::ThrowsMessage<DataError>(
                    testing::AllOf(HasSubstr("test.atlas.png"), HasSubstr("not a readable image"))))
        << size;
  }
}

TEST_F(Bake, OffersTheNearestNameForAnUnknownSprite) {
  ASSERT_EQ(bake(R"(<g id="shield"><circle r="9"/></g>)"), "");

  EXPECT_THAT([&] { art.sheet("test").sprite("sheild"); },
              testing::ThrowsMessage<DataError>(HasSubstr(R"(did you mean "shield")")));
}

TEST_F(Bake, RefusesABadSheetAndSaysWhy) {
  EXPECT_THAT(bake(""), HasSubstr("no sprite"));
  EXPECT_THAT(bake(R"(<g id="a"/><g id="a"/>)"), HasSubstr(R"(two sprites are named "a")"));
  EXPECT_THAT(bake(R"(<g id="a">)"), HasSubstr("do not pair up"));
  EXPECT_THAT(bake(R"(<g id="a"><circle r="1500"/></g>)"), HasSubstr("over 1200 units"));
}

}  // namespace
}  // namespace anabasis
