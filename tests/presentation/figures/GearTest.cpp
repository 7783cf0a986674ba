#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

#include "FigureFolder.hpp"
#include "presentation/figures/FigureAnimator.hpp"
#include "presentation/figures/FigureLibrary.hpp"

namespace anabasis {
namespace {

class HerosGear : public testing::Test {
 protected:
  std::vector<sf::FloatRect> spritesWith(const std::vector<Name>& items,
                                         const Name& clip = "idle") {
    FigureAnimator hero{library.figure("hero")};
    hero.wear(items);
    hero.update({.clip = clip}, 0.0F);
    std::vector<sf::FloatRect> sprites;
    for (const PosedPart& part : hero.parts({}, Facing::Right)) {
      sprites.push_back(part.sprite.texels);
    }
    return sprites;
  }

  bool shows(const char* sprite, const std::vector<Name>& items, const Name& clip = "idle") {
    return std::ranges::count(spritesWith(items, clip),
                              art.sheet("figures/hero_gear").sprite(sprite).texels) > 0;
  }

  ArtLibrary art{ContentFiles::shipped()};
  FigureLibrary library{art};
};

TEST_F(HerosGear, EachPieceShowsOnTopOfAllThoseBeforeIt) {
  std::vector<Name> worn;
  for (const Name& item :
       std::vector<Name>{"bronze_spear", "quiver", "horn", "thorn_boss", "sandals", "sarissa",
                         "mirror", "fire_javelins", "olympian_spear", "wings", "lion_pelt"}) {
    const std::vector<sf::FloatRect> before = spritesWith(worn);
    worn.push_back(item);
    EXPECT_FALSE(spritesWith(worn) == before) << item.text();
  }
}

TEST_F(HerosGear, ASwappedSpriteIsPutAwayWithTheOneThatItReplaces) {
  EXPECT_TRUE(shows("sarissaBronze", {"bronze_spear", "sarissa"}));
  EXPECT_FALSE(shows("sarissaBronze", {"bronze_spear", "sarissa"}, "climb"));
}

TEST_F(HerosGear, TheWingsAreFoldedButInAGlide) {
  EXPECT_TRUE(shows("wingsFolded", {"wings"}));
  EXPECT_FALSE(shows("wingBack", {"wings"}));
  EXPECT_FALSE(shows("wingsFolded", {"wings"}, "glide"));
  EXPECT_TRUE(shows("wingBack", {"wings"}, "glide"));
}

TEST_F(HerosGear, HeKeepsHisOwnColoursInALevelAndOthersTakeTheRegions) {
  const Palette nether = Palette::load(art.files(), "nether");
  EXPECT_NE(library.figureInLevel("hero", nether).palette.figure, nether.figure);
  EXPECT_EQ(library.figureInLevel("hound", nether).palette.figure, nether.figure);
}

TEST(Gear, AFigureLikeTheHeroNeedNotKeepHisSpearOrNameTheSheetOfHisGear) {
  const FigureFolder folder;
  ArtLibrary art{folder.write(
      R"("like": "hero", "sheets": ["figures/hero"], "bones": {"weapon": {"sprite": "hand"}})")};
  EXPECT_NO_THROW(FigureLibrary{art}.figure("sample"));
}

}  // namespace
}  // namespace anabasis
