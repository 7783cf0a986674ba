#include <gmock/gmock.h>

#include "data/Json.hpp"
#include "support/Faulty.hpp"

namespace anabasis {
namespace {

Value parseBare(const std::string& text) {
  return parseJson(text, "t", Dialect::Behavior);
}

}  // namespace

TEST(BareWords, AreKeysAndTextsButTheLiteralsStayLiterals) {
  const Value file = parseBare("{go_to:[f,σκιά/* a shade */,true,null,-0.5f,2F,],}");
  const std::vector<Value>& items = file.find("go_to")->items();

  ASSERT_EQ(items.size(), 6U);
  EXPECT_EQ(items[0].text(), "f");
  EXPECT_EQ(items[1].text(), "σκιά");
  EXPECT_TRUE(items[2].boolean());
  EXPECT_TRUE(items[3].is(Value::Type::Null));
  EXPECT_EQ(items[4].number(), -0.5F);
  EXPECT_EQ(items[5].integer(), 2);
}

TEST(BareWords, LeaveEveryPlaceWhereItIsInTheFile) {
  EXPECT_EQ(parseBare("{a: b,\r\n c: [d, e]}").find("c")->items()[1].place().column, 9);
  EXPECT_THAT(faultOf([] { parseBare("{a: b, c: d,\n e: [f, g}}"); }),
              testing::StartsWith("t:2:10: not valid JSON"));
  EXPECT_THAT(faultOf([] { parseBare("{a: b,\n a: c}"); }),
              testing::StartsWith(R"(t:2:5: the key "a" is repeated)"));
}

TEST(BareWords, AreRefusedInOrdinaryFiles) {
  for (const char* text : {"{a: 1}", "[word]", "[0.1f]"}) {
    EXPECT_THAT(faultOf([&] { parseJson(text, "t"); }), testing::HasSubstr("not valid JSON"));
  }
}

}  // namespace anabasis
