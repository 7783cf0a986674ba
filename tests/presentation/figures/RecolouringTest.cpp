#include <gmock/gmock.h>

#include "presentation/art/ColourSwapper.hpp"
#include "presentation/figures/FigureLibrary.hpp"

namespace anabasis {
namespace {

constexpr sf::Uint32 leafGreen = 0x20c040ff;

/// The share of the opaque texels of the figure's first sprite's sheet that are of this colour.
double shareOfColour(const Figure& figure, sf::Color colour) {
  const sf::Image& image = figure.sprites.front().sheet->image();
  double opaque = 0;
  double found = 0;
  for (unsigned y = 0; y < image.getSize().y; ++y) {
    for (unsigned x = 0; x < image.getSize().x; ++x) {
      opaque += image.getPixel(x, y).a == 255 ? 1 : 0;
      found += image.getPixel(x, y) == colour ? 1 : 0;
    }
  }
  return found / opaque;
}

}  // namespace

TEST(Recolouring, MainIsTheCyclopssSkinAndTheSkeletonsBonesAndLeavesThePlainOnesAlone) {
  ArtLibrary art{ContentFiles::shipped()};
  FigureLibrary library{art};
  const Palette asDrawn;

  for (const auto& [name, was] :
       {std::pair{"cyclops", asDrawn.figure}, {"skeleton", asDrawn.ivory}}) {
    const Figure& green = library.recoloured(name, {}, {.main = leafGreen});
    EXPECT_GT(shareOfColour(green, sf::Color{leafGreen}), 0.15) << name;
    EXPECT_EQ(shareOfColour(green, was), 0.0) << name;
    EXPECT_GT(shareOfColour(library.figureInLevel(name, {}), was), 0.15) << name;
  }
}

TEST(Recolouring, MainGoesByTheSpritesThatShow) {
  ArtLibrary art{ContentFiles::shipped()};

  const ColourSwaps swaps =
      FigureLibrary{art}.recoloured("ranged_skeleton", {}, {.main = leafGreen}).palette.swaps;

  // Its sheets, taken whole, have more black than bone.
  EXPECT_EQ(swaps.at(0).first, Palette{}.ivory.toInteger());
}

TEST(Recolouring, IvoryThatIsDrawnOnlyInThinLinesCanBeNamed) {
  ArtLibrary art{ContentFiles::shipped()};
  FigureLibrary library{art};

  const Figure& hound =
      library.recoloured("hound", {}, {.swaps = {{Palette{}.ivory.toInteger(), leafGreen}}});

  EXPECT_GT(shareOfColour(hound, sf::Color{leafGreen}), 0.0);
}

TEST(Recolouring, ANamedColourWinsOverMainAndReachesTheSherds) {
  ArtLibrary art{ContentFiles::shipped()};
  FigureLibrary library{art};

  const Figure& figure = library.recoloured(
      "skeleton", {}, {.main = 0xff0000ff, .swaps = {{Palette{}.ivory.toInteger(), leafGreen}}});

  EXPECT_GT(shareOfColour(figure, sf::Color{leafGreen}), 0.15);
  EXPECT_EQ(figure.palette.ivory, sf::Color{leafGreen});
}

TEST(Recolouring, AnEdgeBetweenTwoColoursChangesByItsShareOfTheSwappedOne) {
  const std::vector<sf::Color> inks{{0, 0, 0}, {200, 200, 200}, {200, 0, 0}};
  ColourSwapper swapper{inks, {{0xc8c8c8ff, 0x00c864ff}}};

  EXPECT_THAT(swapper.shiftOf({50, 50, 50}), testing::ElementsAre(-50.0F, 0.0F, -25.0F));
  EXPECT_THAT(swapper.shiftOf({100, 0, 0}), testing::Each(0.0F));
}

}  // namespace anabasis
