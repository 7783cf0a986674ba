#include <gmock/gmock.h>

#include "data/Json.hpp"
#include "data/Spelling.hpp"
#include "support/Faulty.hpp"

namespace anabasis {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

std::string faultInText(const std::string& text, Dialect dialect = Dialect::Json) {
  return faultOf([&] { parseJson(text, "t", dialect); });
}

TEST(BadCharacters, Windows1252IsPlacedAndTheRemedyIsUtf8) {
  for (const Dialect dialect : {Dialect::Json, Dialect::Behavior}) {
    EXPECT_EQ(faultInText("{\"a\": \"caf\xE9\"}", dialect),
              "t:1:11: the byte 0xE9 is not UTF-8, so this may be Windows-1252 (ANSI) text; save "
              "the file as UTF-8");
    EXPECT_THAT(faultInText("{\x93"
                            "a\x94: 1}",
                            dialect),
                StartsWith("t:1:2: the byte 0x93"));
  }
  EXPECT_EQ(parseJson("// caf\xE9\n[1]", "t").items().size(), 1U);
}

TEST(BadCharacters, ASmartQuoteIsNamedWhereverItBreaksTheFile) {
  for (const Dialect dialect : {Dialect::Json, Dialect::Behavior}) {
    for (const char* text : {"{“a b”: 1}", "{\"a”: 1}", "{“a\": 1}", "{\"a\": ‘b c’}"}) {
      EXPECT_THAT(faultInText(text, dialect),
                  AllOf(HasSubstr("is a smart quote"), HasSubstr("straight quote")))
          << text;
    }
  }
}

TEST(BadCharacters, ANoBreakSpaceBetweenValuesIsNamed) {
  for (const Dialect dialect : {Dialect::Json, Dialect::Behavior}) {
    EXPECT_EQ(faultInText("{\"a\":\u00A01}", dialect),
              "t:1:6: U+00A0 is a no-break space; delete it, or replace it with an ordinary space");
  }
  EXPECT_THAT(unknownName("kind", "imp\u00A0", {"imp"}), HasSubstr("no-break space"));
}

TEST(BadCharacters, InsideTextTheyStayText) {
  EXPECT_EQ(parseJson("\"“Stop\u00A0there”\"", "t").text(), "“Stop\u00A0there”");
  EXPECT_EQ(parseJson("{cry: don’t}", "t", Dialect::Behavior).find("cry")->text(), "don’t");
}

TEST(BadCharacters, AFaultIsOneLineOfUtf8WhateverItsFileIsCalled) {
  EXPECT_STREQ(DataError(Place::wholeFile("caf\xE9\n.json"), "bad").what(),
               R"(caf\xE9 .json: bad)");
}

}  // namespace
}  // namespace anabasis
