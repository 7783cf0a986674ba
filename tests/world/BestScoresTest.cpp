#include <sstream>

#include <gmock/gmock.h>

#include "support/Pattern.hpp"
#include "support/TemporaryFolder.hpp"
#include "world/save/BestScores.hpp"

namespace anabasis {

TEST(BestScores, KeepTheHighestForEachDifficultyFromOneGameToTheNext) {
  const TemporaryFolder home;
  const std::filesystem::path file = home.path() / "new folder" / "scores.json";
  std::ostringstream warnings;
  BestScores first{file, warnings};
  first.offer("forge", Difficulty::Normal, 9);
  first.offer("forge", Difficulty::Normal, 4);
  first.offer("forge", Difficulty::Hard, 2);

  const BestScores second{file, warnings};

  EXPECT_EQ(second.of("forge", Difficulty::Normal), 9);
  EXPECT_EQ(second.of("forge", Difficulty::Hard), 2);
  EXPECT_EQ(second.of("forge", Difficulty::Easy), 0);
  EXPECT_EQ(warnings.str(), "");
  EXPECT_EQ(readWholeFile(file),
            R"({"format": 1, "best": {"forge": {"easy": 0, "normal": 9, "hard": 2}}})"
            "\n");
}

TEST(BestScores, ADamagedOrNewerFileIsReportedAndNeverOverwritten) {
  for (const std::string text :
       {R"({"format": 1, "best": {"for)", R"({"format": 2, "best": {}})"}) {
    const TemporaryFolder home;
    const std::string file = home.write("scores.json", text);
    std::ostringstream warnings;
    BestScores scores{file, warnings};

    scores.offer("forge", Difficulty::Normal, 3);

    EXPECT_EQ(scores.of("forge", Difficulty::Normal), 3);
    EXPECT_THAT(warnings.str(), testing::StartsWith(file + ":1:"));
    EXPECT_EQ(readWholeFile(file), text);
  }
}

TEST(BestScores, TwoCopiesOfTheGameKeepEachOthers) {
  const TemporaryFolder home;
  const std::filesystem::path file = home.path() / "scores.json";
  std::ostringstream warnings;
  BestScores first{file, warnings};
  BestScores second{file, warnings};

  first.offer("forge", Difficulty::Easy, 9);
  second.offer("forge", Difficulty::Easy, 3);
  second.offer("forge", Difficulty::Hard, 2);

  const BestScores later{file, warnings};
  EXPECT_EQ(later.of("forge", Difficulty::Easy), 9);
  EXPECT_EQ(later.of("forge", Difficulty::Hard), 2);
}

TEST(BestScores, AFailedWriteIsReportedOnce) {
  const TemporaryFolder home;
  std::ostringstream warnings;
  BestScores scores{home.write("not a folder", "") + "/scores.json", warnings};

  scores.offer("forge", Difficulty::Normal, 1);
  scores.offer("forge", Difficulty::Normal, 2);

  EXPECT_THAT(warnings.str(), containsPattern("^.*cannot be written.*\n$"));
}

}  // namespace anabasis
