#include <gtest/gtest.h>

#include "data/DataError.hpp"
#include "data/Json.hpp"
#include "world/run/Recording.hpp"

namespace anabasis {
namespace {

Recording tapRepeatedEvery(const std::string& period) {
  return readRecording(parseJson(R"({"format": 1, "repeatEvery": )" + period + R"(, "inputs": [
      {"tick": 2, "hold": ["attack"]}, {"tick": 4, "hold": []}]})",
                                 "taps"));
}

}  // namespace

TEST(RepeatingInput, StartsOverAfterEachPeriodAndIsRecordedSo) {
  const Recording taps = tapRepeatedEvery("10");
  for (const Recording& recording : {taps, readRecording(parseJson(toJson(taps), "copy"))}) {
    for (Ticks tick = 0; tick < 35; ++tick) {
      EXPECT_EQ(recording.inputs.at(tick).holds(Button::Attack), tick % 10 == 2 || tick % 10 == 3);
    }
  }
}

TEST(RepeatingInput, RefusesAPeriodThatLeavesOutAnEntry) {
  EXPECT_THROW(tapRepeatedEvery("4"), DataError);
  EXPECT_NO_THROW(tapRepeatedEvery("5"));
}

}  // namespace anabasis
