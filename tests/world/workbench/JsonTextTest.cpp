#include <gmock/gmock.h>

#include "support/Faulty.hpp"
#include "world/workbench/JsonText.hpp"

namespace anabasis {
namespace {

std::string textAfterSetting(const std::string& text, const JsonText::Keys& keys,
                             const std::string& json) {
  JsonText file{text, "file.json"};
  file.set(keys, json);
  return file.text();
}

}  // namespace

TEST(JsonText, AChangedValueLeavesEveryOtherByteAlone) {
  EXPECT_EQ(
      textAfterSetting("// Ἅιδης\r\n{\"τ\": \"}\\\"\", /* ] */ \"a\": {\"b\": 5.0/**/,},\r\n}",
                       {"a", "b"}, "7"),
      "// Ἅιδης\r\n{\"τ\": \"}\\\"\", /* ] */ \"a\": {\"b\": 7/**/,},\r\n}");
}

TEST(JsonText, AWholeListOrObjectCanBeReplaced) {
  EXPECT_EQ(textAfterSetting(R"({"a": {"b": ["]", /* } */ {}]}, "z": 1})", {"a"}, R"("x")"),
            R"({"a": "x", "z": 1})");
}

TEST(JsonText, AKeyMayBeAnIndexIntoAList) {
  EXPECT_EQ(textAfterSetting(R"({"a": [{"b": 1}, {"b": 2}]})", {"a", "1", "b"}, "3"),
            R"({"a": [{"b": 1}, {"b": 3}]})");
}

TEST(JsonText, ANewKeyGoesLastInTheStyleOfTheOthers) {
  EXPECT_EQ(textAfterSetting("{}", {"a"}, "1"), R"({"a": 1})");
  EXPECT_EQ(textAfterSetting(R"({"z": 0})", {"a", "b"}, "1"), R"({"z": 0, "a": {"b": 1}})");
  EXPECT_EQ(textAfterSetting("{\n\t\"z\": 0,\n}", {"a"}, "1"), "{\n\t\"z\": 0,\n\t\"a\": 1,\n}");
  EXPECT_EQ(textAfterSetting("{\r\n \"z\": 0 // why, then\r\n}", {"a"}, "1"),
            "{\r\n \"z\": 0, // why, then\r\n \"a\": 1\r\n}");
  EXPECT_EQ(textAfterSetting("{\n \"z\": 0, // why\n}", {"a"}, "1"),
            "{\n \"z\": 0, // why\n \"a\": 1\n}");
}

TEST(JsonText, ARemarkAfterANewValueSwallowsNoNeighbour) {
  EXPECT_EQ(textAfterSetting("{\"a\": 1, \"b\": 2\n}", {"a"}, " [3] // why"),
            "{\"a\": [3], \"b\": 2\n}");
}

TEST(JsonText, FindsAValueAsItIsWritten) {
  const JsonText file{"\xEF\xBB\xBF{\"a\": {\"or\":  [1, 2]}}", "file.json"};

  EXPECT_EQ(file.find({"a"}), "{\"or\":  [1, 2]}");
  EXPECT_EQ(file.find({"a", "and"}), std::nullopt);
}

TEST(JsonText, WhatIsNotOneValueIsRefusedAndChangesNothing) {
  JsonText file{R"({"a": 1})", "file.json"};

  EXPECT_THAT(faultOf([&] { file.set({"a"}, R"(2, "b": 3)"); }),
              testing::HasSubstr("not valid JSON"));
  EXPECT_EQ(file.text(), R"({"a": 1})");
}

}  // namespace anabasis
