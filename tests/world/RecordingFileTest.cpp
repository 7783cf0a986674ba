#include <gmock/gmock.h>

#include "data/Json.hpp"
#include "world/run/Recording.hpp"

namespace anabasis {

TEST(RecordingFile, HasOneInputChangeALine) {
  Recording recording{.level = "a[]"};
  InputFrame held;
  held.set(Button::Jump, true);
  recording.inputs.hold(3, held);
  recording.inputs.hold(9, {});

  EXPECT_THAT(toJson(recording), testing::EndsWith(R"(
  "inputs": [
    {"tick": 3, "hold": ["jump"]},
    {"tick": 9, "hold": []}
  ]
}
)"));
}

TEST(RecordingFile, IsWrittenEvenIfTheLevelsPathIsNotUtf8) {
  const std::string text = toJson(Recording{.level = "caf\xE9.json"});

  EXPECT_EQ(readRecording(parseJson(text, "run.json")).level, "caf\uFFFD.json");
}

}  // namespace anabasis
