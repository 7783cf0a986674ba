#include <gmock/gmock.h>

#include "components/npc/DialogueComponent.hpp"
#include "content/cast/Meeting.hpp"

namespace anabasis {
namespace {

std::string speechIn(const Meeting& meeting) {
  return meeting.creature().appearance().speech;
}

}  // namespace

TEST(Dialogue, KeepsItsOwnCopyOfWhatItIsToldToSay) {
  Meeting meeting{{"satyr"}};
  std::vector<std::string> lines{"As I was told."};
  meeting.creature().get<DialogueComponent>().say(lines);
  lines.front() = "Changed afterwards.";

  meeting.run(1);

  EXPECT_EQ(speechIn(meeting), "As I was told.");
}

TEST(Dialogue, EveryLineStaysLongEnoughForThreeWordsASecond) {
  for (const char* kind : {"hermes", "philosopher", "satyr", "wizard"}) {
    Meeting meeting{{kind}};
    meeting.run(1);
    const std::string first = speechIn(meeting);
    int lines = 0;
    do {
      const std::string line = speechIn(meeting);
      const Ticks shownAt = meeting.now();
      while (speechIn(meeting) == line && meeting.now() - shownAt < 600) {
        meeting.run(1);
      }
      const auto words = static_cast<Ticks>(std::ranges::count(line, ' ') + 1);
      EXPECT_GE(meeting.now() - shownAt, words * 20) << line;
      EXPECT_LT(meeting.now() - shownAt, 8 * ticksPerSecond) << line;
    } while (++lines < 20 && speechIn(meeting) != first);
    EXPECT_THAT(lines, testing::AllOf(testing::Ge(3), testing::Lt(20))) << kind;
  }
}

TEST(Dialogue, TheInteractKeySkipsOneLineAPress) {
  Meeting meeting{{"wizard"}};
  meeting.run(1);
  EXPECT_THAT(speechIn(meeting), testing::StartsWith("I came down"));
  EXPECT_EQ(meeting.creature().appearance().prompt, "Next");

  meeting.run(30, {Button::Interact});
  EXPECT_THAT(speechIn(meeting), testing::StartsWith("The Gorgon"));
}

TEST(Dialogue, FallsSilentWhenTheHeroLeavesAndGoesOnWhereItStopped) {
  Meeting meeting{{"wizard"}};
  meeting.run(1);
  meeting.tap({Button::Interact});
  meeting.run(60, {Button::Left});
  meeting.run(600);
  EXPECT_EQ(speechIn(meeting), "");

  meeting.runOnTheSpot(1);
  EXPECT_THAT(speechIn(meeting), testing::StartsWith("The Gorgon"));
}

TEST(Dialogue, AnOutcryCoversALineForThreeSecondsAndDoesNotUseUpItsTime) {
  Meeting meeting{{"philosopher"}};
  meeting.run(300);
  const std::string line = speechIn(meeting);

  meeting.wound("philosopher", 1);
  meeting.run(179);
  EXPECT_EQ(speechIn(meeting), "That is not a refutation!");
  meeting.run(200);
  EXPECT_EQ(speechIn(meeting), line);

  meeting.wound("philosopher", 1);
  EXPECT_EQ(speechIn(meeting), "I withdraw the question!");
}

TEST(Dialogue, WaitsWhileTheShopIsOpen) {
  Meeting meeting{{"hermes"}};
  meeting.run(60);
  const std::string line = speechIn(meeting);

  meeting.tap({Button::Interact});
  meeting.run(600);
  EXPECT_EQ(speechIn(meeting), "");
  meeting.tap({Button::Interact});
  EXPECT_EQ(speechIn(meeting), line);
}

}  // namespace anabasis
