#include <gmock/gmock.h>

#include "presentation/scenery/HiddenRooms.hpp"
#include "presentation/scenery/Places.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

class PlacesTest : public testing::Test {
 protected:
  void addRegion(const std::string& name, const std::string& keys) {
    files.substitute("regions/" + name + ".json",
                     folder.write(name + ".json", R"({"format": 1, )" + keys + "}"));
  }

  void SetUp() override {
    addRegion("skies", R"("inherits": "dungeon", "ambience": "mine",
                          "palette": {"skyTop": "#000000"},
                          "foreground": {"layers": [{"parallax": [1.5, 0], "masses": [
                            {"colour": "#000000", "skyline": [[0, 2], [90, 2]]}]}]})");
  }

  TemporaryFolder folder;
  ContentFiles files = ContentFiles::shipped();
  const std::vector<LevelRoom> rooms{{.box = {{0, 0}, {10, 10}}},
                                     {.box = {{10, 0}, {40, 10}}, .region = "skies"},
                                     {.box = {{20, 0}, {25, 5}}},
                                     {.box = {{40, 0}, {45, 5}}, .isHidden = true}};
};

TEST_F(PlacesTest, APlaceKeepsWhatItDoesNotChange) {
  const Palette place = Palette::load(files, "skies");

  EXPECT_EQ(place.skyTop, sf::Color::Black);
  EXPECT_EQ(place.skyBottom, Palette::load(files, "dungeon").skyBottom);
}

TEST_F(PlacesTest, RefusesACircleOfRegionsAndAnUnknownParent) {
  addRegion("dungeon", R"("inherits": "skies")");
  addRegion("base", R"("inherits": "nethr")");

  EXPECT_THAT([&] { Palette::load(files, "skies"); },
              testing::ThrowsMessage<DataError>(testing::HasSubstr("inherits from itself")));
  EXPECT_THAT([&] { Palette::load(files, "base"); },
              testing::ThrowsMessage<DataError>(testing::HasSubstr(R"(did you mean "nether")")));
}

TEST_F(PlacesTest, FadesToThePlaceOfARoomAndKeepsItBetweenRooms) {
  ArtLibrary art{files};
  Places places{art, "dungeon", rooms};
  const auto foregroundOpacity = [&places] {
    const Box visible{{0, 0}, {28, 16}};
    SpriteBatch batch;
    places.addForeground(batch, {visible, visible, {places.sky(), visible}});
    return batch.vertices().empty() ? 0 : int{batch.vertices().front().color.a};
  };
  const sf::Color own = places.sky().skyTop;
  EXPECT_EQ(foregroundOpacity(), 0);

  places.advance(1, Places::fadeSeconds / 2);
  EXPECT_NEAR(places.sky().skyTop.r, own.r / 2.0, 1.0);
  EXPECT_NEAR(foregroundOpacity(), 127, 2);
  EXPECT_EQ(places.present().ambience, "mine");

  places.advance(std::nullopt, Places::fadeSeconds);
  EXPECT_EQ(places.sky().skyTop, sf::Color::Black);
  EXPECT_EQ(foregroundOpacity(), 255);

  places.advance(0, Places::fadeSeconds);
  EXPECT_EQ(places.sky().skyTop, own);
}

TEST_F(PlacesTest, ARoomInsideAPlaceAndASecretBesideItShareItsLook) {
  ArtLibrary art{files};
  for (const std::size_t room : {2U, 3U}) {
    Places places{art, "dungeon", rooms};
    places.advance(room, 0.0F);
    EXPECT_EQ(places.present().ambience, "mine") << room;
  }
}

TEST_F(PlacesTest, AHiddenRoomIsRockUntilItIsSeenAndThenFadesOpen) {
  ArtLibrary art{files};
  const RegionLook look = RegionLook::load(art, "dungeon");
  HiddenRooms terrain{TileMap{60, 10}, rooms};
  const auto coverOpacity = [&] {
    SpriteBatch batch;
    terrain.addCovers(batch, look.terrain, {{30, 0}, {58, 16}});
    return batch.vertices().empty() ? 0 : int{batch.vertices().front().color.a};
  };

  terrain.advance({true, true, true, false}, 1.0F);
  EXPECT_TRUE(terrain.shape().isRock(40, 0) && terrain.shape().isRock(44, 4));
  EXPECT_FALSE(terrain.shape().isRock(39, 0) || terrain.shape().isRock(45, 4) ||
               terrain.shape().isRock(44, 5));
  EXPECT_EQ(coverOpacity(), 255);
  EXPECT_TRUE(terrain.hides({{40, 0}, {41, 1}}));
  EXPECT_FALSE(terrain.hides({{39.5F, 0}, {40.5F, 1}}));

  terrain.advance({true, true, true, true}, HiddenRooms::fadeSeconds / 2);
  EXPECT_FALSE(terrain.shape().isRock(40, 0));
  EXPECT_FALSE(terrain.hides({{40, 0}, {41, 1}}));
  EXPECT_NEAR(coverOpacity(), 127, 2);

  terrain.advance({true, true, true, true}, HiddenRooms::fadeSeconds);
  EXPECT_EQ(coverOpacity(), 0);
}

}  // namespace
}  // namespace anabasis
