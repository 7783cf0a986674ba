#include <gmock/gmock.h>

#include "app/Player.hpp"

namespace anabasis {
namespace {

void climbOnWithPanels(Player& player, const std::string& panels) {
  player.folder().write("content/story.json", R"({"format": 1, "ending": {},
      "opening": {"panels": [{"text": "", "region": "base"}]},
      "before": {"two": {"panels": )" + panels + "}}}");
  player.launch();
  player.beginNewGame();
  player.runToTheResults();
  player.choose("Climb on");
}

TEST(StoryBetweenLevels, TheNextLevelWaitsUntilItsPanelIsTurned) {
  Player player;
  climbOnWithPanels(player, R"([{"text": "Later", "region": "base"}])");
  player.wait(ticksPerSecond);
  ASSERT_NE(player.screen<PlayScreen>().story(), nullptr);
  EXPECT_EQ(player.run().simulation().ticks(), 0);
  EXPECT_EQ(player.savedOnDisk().level, "two");

  player.tap(Key::Enter);
  player.wait(ticksPerSecond);

  EXPECT_EQ(player.screen<PlayScreen>().story(), nullptr);
  EXPECT_GT(player.run().simulation().ticks(), 0);
}

TEST(StoryBetweenLevels, AFaultyPanelIsToldOfAndSkipped) {
  Player player;
  climbOnWithPanels(player, R"([{"region": "base"}])");

  EXPECT_THAT(player.warnings(), testing::ElementsAre(StoryScreen::cannotBeRead));
  EXPECT_EQ(player.screen<PlayScreen>().story(), nullptr);
  EXPECT_EQ(player.run().simulation().level().id, "two");
}

TEST(StoryBetweenLevels, EveryShippedLevelButTheFirstHasAPanel) {
  const Content content{ContentFiles::shipped()};
  const std::vector<std::string> levels = content.campaign();
  EXPECT_THAT(Story::levelsWithPanels(content.files()),
              testing::UnorderedElementsAreArray(levels.begin() + 1, levels.end()));
}

}  // namespace
}  // namespace anabasis
