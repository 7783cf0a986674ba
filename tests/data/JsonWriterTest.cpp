#include <vector>

#include <gtest/gtest.h>

#include "data/JsonWriter.hpp"

namespace anabasis {

TEST(JsonLine, KeepsTheOrderOfItsKeysAndTheDigitsAskedFor) {
  const std::vector<Name> steps{"b", "a"};
  JsonLine line;
  line.fixed("x", 1.5, 3).number("sum", 0.1 + 0.2).number("whole", 4.0).integer("n", -7);
  line.integer("none", std::nullopt).name("nobody", {}).names("steps", steps).boolean("on", true);

  EXPECT_EQ(line.finish(), R"({"x":1.500,"sum":0.3,"whole":4,"n":-7,"none":null,"nobody":null,)"
                           R"("steps":["b","a"],"on":true})"
                           "\n");
}

TEST(JsonLine, EscapesTextAndReplacesMalformedBytes) {
  EXPECT_EQ(JsonLine{}.text("say", "\"ω\"\n\xE9").finish(), "{\"say\":\"\\\"ω\\\"\\n\uFFFD\"}\n");
}

}  // namespace anabasis
