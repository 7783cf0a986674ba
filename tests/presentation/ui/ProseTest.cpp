#include <gmock/gmock.h>

#include "presentation/ui/text/Prose.hpp"
#include "presentation/ui/text/Wording.hpp"

namespace anabasis {
namespace {

using testing::ElementsAre;

std::string spelt(const ProseLine& line) {
  std::string text;
  for (const ProsePiece& piece : line) {
    text += piece.isKey ? "[" + piece.text + "]" : piece.text;
  }
  return text;
}

/// Every byte is one unit wide.
std::vector<std::string> wrapped(std::string_view text, float width) {
  std::vector<std::string> lines;
  for (const ProseLine& line :
       wrapProse(text, {{"jump", "Space"}}, width,
                 [](const ProseLine& each) { return static_cast<float>(spelt(each).size()); })) {
    lines.push_back(spelt(line));
  }
  return lines;
}

TEST(Prose, BreaksAtSpacesAndNewlines) {
  EXPECT_THAT(wrapped("the way up is long\nand\n\nsteep", 10),
              ElementsAre("the way up", "is long", "and", "", "steep"));
}

TEST(Prose, TurnsAButtonsNameIntoItsKeyAndKeepsItsPunctuation) {
  EXPECT_THAT(wrapped("Hold {jump}, then go", 12), ElementsAre("Hold", "[Space],", "then go"));
}

TEST(Prose, DoesNotLeaveOneShortWordOnTheLastLine) {
  EXPECT_THAT(wrapped("it is a very good old root", 22),
              ElementsAre("it is a very good", "old root"));
}

TEST(Prose, LeavesOtherBracesAsWritten) {
  EXPECT_THAT(wrapped("{fly} {} {jump", 80), ElementsAre("{fly} {} {jump"));
}

TEST(Prose, BreaksALongWordBetweenLettersAndNeverInsideOne) {
  EXPECT_THAT(wrapped("αβγδε", 5), ElementsAre("αβ", "γδ", "ε"));
  EXPECT_THAT(wrapped("αβ", 0), ElementsAre("α", "β"));
}

TEST(Prose, KeepsACombiningAccentOnTheLineOfItsLetter) {
  EXPECT_THAT(wrapped("e\u0301a", 0), ElementsAre("e\u0301", "a"));
}

TEST(Wording, CapitalsLeaveUtf8Whole) {
  EXPECT_EQ(inCapitals("Entrée ÷ άνω"), "ENTRÉE ÷ ΑΝΩ");
}

TEST(Wording, NamesBecomeLabels) {
  EXPECT_EQ(asLabel("standStill"), "Stand still");
  EXPECT_EQ(asLabel("health_potion"), "Health potion");
  EXPECT_EQ(asLabel("ξίφος_χαλκού"), "Ξίφος χαλκού");
}

TEST(Wording, AClockShowsHoursOnlyWhenThereAreSome) {
  EXPECT_EQ(asClock(125 * ticksPerSecond + 59), "2:05");
  EXPECT_EQ(asClock(3725 * ticksPerSecond), "1:02:05");
}

TEST(Wording, ABandSaysWhichEndItIncludes) {
  EXPECT_EQ(asBand(0.0F, 2.5F), "up to 2.5");
  EXPECT_EQ(asBand(2.5F, 7.0F), "over 2.5, up to 7");
}

}  // namespace
}  // namespace anabasis
