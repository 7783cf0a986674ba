#include <gmock/gmock.h>

#include "support/MarchTask.hpp"
#include "world/workbench/Desk.hpp"

namespace anabasis {

TEST(HotReload, KeepsTheVocabularyThatTheRunBeganWith) {
  const TemporaryFolder folder;
  folder.write("levels/brawl.json", Desk::brawl);
  const Content content{ContentFiles::shipped(folder.path()), vocabularyWithMarch()};
  anabasis::Run run{content, Recording{.level = "brawl"}};
  Workbench bench{content, run};
  LiveContent live{ContentEditor{folder.path(), "brawl"}, true};

  ASSERT_TRUE(
      live.tryEdit({"creatures/skeleton.json", {"tasks"}, R"([{"type": "march"}])"}, bench));
  ASSERT_TRUE(live.reload(bench));
  for (int tick = 0; tick < 2 * ticksPerSecond; ++tick) {
    bench.tick({});
  }

  // It began at 19.5 with the hero on its left, where any task of the game's would take it.
  EXPECT_GT(bench.simulation().scene().findByLabel("skeleton-4")->position().x, 21.5F);
}

}  // namespace anabasis
