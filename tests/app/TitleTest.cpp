#include <gmock/gmock.h>

#include "app/Player.hpp"
#include "app/WindowTest.hpp"
#include "app/screens/TitleScreen.hpp"
#include "presentation/story/Story.hpp"

namespace anabasis {
namespace {

TEST(TitleScreen, AGameThatNamesALevelOfItsOwnPlaysThatLevel) {
  Player player;
  player.folder().write("content/title.json",
                        R"({"format": 1, "game": {"level": "two", "title": "Play"}})");
  player.launch();

  player.choose("Play");

  EXPECT_EQ(player.run().simulation().level().id, "two");
}

TEST(TitleScreen, TheBotPlaysBehindItAgainAndAgainOnceTheMenuIsLeftAlone) {
  Player player;
  player.launch();
  const Demonstration& behind = player.screen<TitleScreen>().demonstration();
  for (int second = 0; second < 5; ++second) {
    player.tap(Key::Down);
    player.wait(ticksPerSecond);
  }
  EXPECT_EQ(behind.view(), nullptr);
  for (int take = 0; take < 2; ++take) {
    player.waitUntil([&] { return behind.view() != nullptr && behind.view()->hero.gold == 2; });
    EXPECT_EQ(behind.visibility(), 1.0F);
    player.waitUntil([&] { return behind.view() == nullptr; });
  }
  EXPECT_FALSE(std::filesystem::exists(player.files().save));
}

TEST(TitleScreen, TheShippedOneDescribesEachDifficultyAndOffersFourTrials) {
  const ContentFiles files = ContentFiles::shipped();
  const TitleMenuData menuData = TitleMenuData::read(files);
  EXPECT_THAT(menuData.difficulties.figures, testing::Each(testing::Not("")));
  EXPECT_EQ(menuData.trials.size(), 4U);
  EXPECT_TRUE(files.find("levels/" + menuData.backdrop + ".json"));
  EXPECT_TRUE(files.find("music/" + std::string{menuData.music.text()} + ".json"));
}

TEST(WindowIcon, IsBakedWithClearCorners) {
  sf::Image icon;
  ASSERT_TRUE(icon.loadFromFile(ContentFiles::shipped().locate("icon.png").string()));
  EXPECT_EQ(icon.getPixel(0, 0).a, 0);
  EXPECT_EQ(icon.getPixel(icon.getSize().x / 2, icon.getSize().y / 2).a, 255);
}

TEST(StoryFile, TheShippedOpeningAndEndingFindAllTheirArtAndMusic) {
  ArtLibrary art{ContentFiles::shipped()};
  for (const Story::Part part : {Story::Part::Opening, Story::Part::Ending}) {
    const Story story{art, part};
    EXPECT_GE(story.panelCount(), 3U);
    EXPECT_TRUE(art.files().find("music/" + std::string{story.music().text()} + ".json"));
  }
}

TEST(StoryFile, AMisspeltFigureIsReportedWithItsPlaceAndTheNearestName) {
  const TemporaryFolder folder;
  folder.write("story.json", R"({"format": 1, "ending": {}, "opening": {"panels": [
      {"text": "", "region": "base", "pieces": [{"figure": "hermse", "at": [1, 1]}]}]}})");
  ArtLibrary art{ContentFiles::shipped(folder.path())};
  EXPECT_THAT(
      [&] { return Story(art, Story::Part::Opening).panelCount(); },
      testing::ThrowsMessage<DataError>(testing::ContainsRegex("story.json:2:.*\"hermes\"")));
}

TEST_F(WindowTest, ABotPlaysTheCampaignAsInTheSimulatorAndSavesNothing) {
  folder().write("content/campaign.json", R"({"format": 1, "levels": ["one", "two"]})");
  const std::string hall = readWholeFile(
      writeHall(R"({"kind": "skeleton", "x": 12, "y": 3}, {"kind": "exit", "x": 22, "y": 3})"));
  folder().write("content/levels/one.json", hall);
  folder().write("content/levels/two.json", hall);
  for (const char* style : {"careful", "careless"}) {
    const std::string expected =
        simulate({"--campaign", "--content", file("content"), "--bot", style});
    ASSERT_THAT(expected, testing::HasSubstr(R"("outcome":"finished")"));
    const auto game = startGame({"--content", file("content"), "--bot", style, "--trace", "--ticks",
                                 "9000", "--screenshot", file("last.png")});
    ASSERT_EQ(game->awaitExit(), 0) << game->errors();
    EXPECT_EQ(game->output(), expected);
  }
  EXPECT_FALSE(std::filesystem::exists(file("data")));
}

}  // namespace
}  // namespace anabasis
