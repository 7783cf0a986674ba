#include <gmock/gmock.h>

#include "content/cast/Meeting.hpp"

namespace anabasis {

TEST(ExtraDamage, ABlowTakesHalfAHeartLessOnEasyAndMoreOnHardButNeverNothing) {
  const auto firstBlows = [](const char* kind, const Name& attack) {
    std::vector<int> amounts;
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard}) {
      Meeting meeting{{.kind = kind, .settings = {.difficulty = difficulty}}};
      meeting.runUntil(damageBy(attack));
      amounts.push_back(amountsDealt(meeting, attack).at(0));
    }
    return amounts;
  };

  EXPECT_THAT(firstBlows("skeleton", "sword"), testing::ElementsAre(5, 10, 15));
  EXPECT_THAT(firstBlows("cyclops", "stomp"), testing::ElementsAre(10, 15, 20));
  EXPECT_THAT(firstBlows("ranged_skeleton", "arrow"), testing::ElementsAre(5, 5, 10));
}

}  // namespace anabasis
