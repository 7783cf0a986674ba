#include <gmock/gmock.h>

#include "app/Player.hpp"
#include "support/MarchTask.hpp"

namespace anabasis {

TEST(Director, PlaysATaskFromTheVocabularyThatItIsGiven) {
  Player player{Device::Keyboard, R"({"kind": "skeleton", "id": "marcher", "x": 9, "y": 1,
                                      "with": {"tasks": [{"type": "march"}]}})"};
  player.launch({.run = {.level = "one"}}, vocabularyWithMarch());

  player.wait(2 * ticksPerSecond);

  // The hero is on its left, where any task of the game's would take it.
  EXPECT_GT(player.run().simulation().scene().findByLabel("marcher")->position().x, 12.0F);
}

}  // namespace anabasis
