#include <gmock/gmock.h>

#include "data/Encoding.hpp"
#include "data/Fields.hpp"
#include "data/Json.hpp"
#include "support/Faulty.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string parseFault(const std::string& text) {
  return faultOf([&] { parseJson(text, "a.json"); });
}

std::string asUtf16(const std::u16string& text, bool bigEndian) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto high = static_cast<char>(unit >> 8U);
    const auto low = static_cast<char>(unit & 0xFFU);
    bytes += bigEndian ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

}  // namespace

TEST(Json, LoadsFilesAsPeopleSaveThem) {
  const std::u16string wide = uR"({"name": "Ἅιδης 𐀀 //", "count": 5})";
  for (const std::string& text : {
           std::string{R"({"name": "Ἅιδης 𐀀 //", "count": 5})"},
           std::string{"\xEF\xBB\xBF"} + R"({"count": 5.0, "name": "Ἅιδης 𐀀 //"})",
           std::string{"{\r\n\"name\": \"Ἅιδης 𐀀 //\",\r\n\"count\": 5e0,\r\n}\r\n"},
           std::string{
               "// a \"note\r{\"name\": /* , */ \"Ἅιδης 𐀀 //\", \"count\": 5/**/, // last\n}"},
           asUtf16(u"\uFEFF" + wide, false),
           asUtf16(u"\uFEFF" + wide, true),
           asUtf16(wide, false),
           asUtf16(wide, true),
       }) {
    const Value file = parseJson(text, "a.json");

    EXPECT_EQ(file.find("name")->text(), "Ἅιδης 𐀀 //");
    EXPECT_EQ(file.find("count")->integer(), 5);
  }
}

TEST(Encoding, ReadsUtf16HoweverShortAndWhateverItsSecondCharacter) {
  const Place file = Place::wholeFile("a.json");
  for (const bool bigEndian : {false, true}) {
    for (const std::u16string mark : {u"", u"\uFEFF"}) {
      const auto read = [&](const std::u16string& text) {
        return toUtf8(asUtf16(mark + text, bigEndian), file);
      };

      EXPECT_EQ(read(u""), "");
      EXPECT_EQ(read(u"5"), "5");
      EXPECT_EQ(read(u"[άλφα]"), "[άλφα]");
      EXPECT_EQ(read(u"[Ā]"), "[Ā]");
      EXPECT_EQ(read(u"é𐀀"), "é𐀀");
      EXPECT_EQ(read(u"// σχόλιο\n1"), "// σχόλιο\n1");
      EXPECT_EQ(read({u'a', u'\0', u'b', u'\0'}), (std::string{'a', '\0', 'b', '\0'}));
    }
  }
}

TEST(Encoding, NamesThePlaceOfALoneSurrogate) {
  const std::string fault = "a.json:2:4: not valid UTF-16: half of a surrogate pair is missing";
  for (const bool bigEndian : {false, true}) {
    for (const char16_t half : {char16_t{0xD800}, char16_t{0xDC00}}) {
      const std::u16string start = std::u16string{u"[\r\n \"α"} + half;

      EXPECT_EQ(parseFault(asUtf16(start + u"x\"]", bigEndian)), fault);
      EXPECT_EQ(parseFault(asUtf16(start, bigEndian)), fault);
    }
  }
}

TEST(Encoding, RefusesUtf16WithAnOddByte) {
  EXPECT_EQ(parseFault(asUtf16(u"[]", false) + ' '),
            "a.json: this UTF-16 file ends in the middle of a character");
}

TEST(Encoding, MalformedUtf8LoadsInACommentAndHasAPlaceElsewhere) {
  EXPECT_EQ(parseJson("/* \xFC\xE9 */ 7 // \x93", "a.json").place().column, 10);
  EXPECT_THAT(parseFault("[\n\"α\xE2\x82x\"]"),
              StartsWith("a.json:2:3: the byte 0xE2 is not UTF-8"));
}

TEST(Json, KnowsTheLineAndColumnOfEveryValue) {
  const Value file =
      parseJson("/* é\n */ {\"é\": [1,\r\n   {\"b\": true},],\n \"c\": -2.5}", "a.json");
  const auto placeOf = [](const Value& value) {
    return std::pair{value.place().line, value.place().column};
  };

  EXPECT_EQ(placeOf(file), std::pair(2, 5));
  EXPECT_EQ(placeOf(file.find("é")->items()[0]), std::pair(2, 12));
  EXPECT_EQ(placeOf(*file.find("é")->items()[1].find("b")), std::pair(3, 10));
  EXPECT_EQ(placeOf(*file.find("c")), std::pair(4, 7));
}

TEST(Json, CountsACommentsLettersRatherThanItsBytes) {
  EXPECT_EQ(parseJson("/* Ἅιδης */ 1", "a.json").place().column, 13);
  EXPECT_THAT(parseFault("/* Ἅιδης */ ]"), StartsWith("a.json:1:13: "));
}

TEST(Json, NamesThePlaceAndCauseOfBadSyntax) {
  EXPECT_THAT(parseFault("{\n  \"a\": 1\n  \"b\": 2}"), StartsWith("a.json:3:"));
  EXPECT_THAT(parseFault("[1,,]"), StartsWith("a.json:1:4: not valid JSON"));
  EXPECT_THAT(parseFault("[,]"), StartsWith("a.json:1:2: not valid JSON"));
  EXPECT_THAT(parseFault("[1e999]"), HasSubstr("overflow"));
  EXPECT_THAT(parseFault("{} {}"), HasSubstr("expected end of input"));
  EXPECT_THAT(parseFault(""), HasSubstr("unexpected end of input"));
  EXPECT_THAT(parseFault("[\"caf\xE9\"]"), HasSubstr("UTF-8"));
  EXPECT_EQ(parseFault("[\n \"open]\n"), "a.json:2:2: this text has no closing quote on its line");
  EXPECT_EQ(parseFault("[] /* "), "a.json:1:4: this comment is never closed");
}

TEST(Json, RefusesARepeatedKey) {
  EXPECT_EQ(parseFault("{\"x\": 1,\n \"y\": 2,\n \"x\": 3}"),
            R"(a.json:3:7: the key "x" is repeated; it first stands on line 1)");
}

TEST(Json, RefusesFilesPastItsLimits) {
  EXPECT_EQ(parseFault(std::string(64, '[') + std::string(64, ']')), "accepted");
  EXPECT_EQ(parseFault(std::string(1'000'000, '[')), "a.json:1:65: nested more than 64 deep");
#if !defined(_WIN32)
  EXPECT_EQ(faultOf([] { readJsonFile("/dev/zero"); }),
            "/dev/zero: larger than the limit of 32 MiB");
#endif
}

TEST(Json, SaysWhyAFileCannotBeRead) {
  const TemporaryFolder folder;

  EXPECT_THAT(faultOf([&] { readJsonFile(folder.path() / "none.json"); }),
              HasSubstr("none.json: cannot be read: No such file"));
  EXPECT_THAT(faultOf([&] { readJsonFile(folder.path()); }), HasSubstr("Is a directory"));
}

TEST(Json, KeepsEveryBitOfALargeSeed) {
  EXPECT_EQ(parseJson("18446744073709551615", "a.json").unsigned64(), 18446744073709551615U);
}

TEST(Fields, OfferTheNearestKeyForAMisspeltOne) {
  const Value file = parseJson(R"({"helth": 3, "colour": 1})", "a.json");

  EXPECT_EQ(faultOf([&] { Fields{file}.required("health"); }),
            R"(a.json:1:11: unknown key "helth"; did you mean "health"?)");
  EXPECT_EQ(faultOf([&] { Fields{file}.required("size"); }), R"(a.json:1:1: "size" is missing)");

  Fields fields{file};
  fields.optional("health");
  fields.optional("color");
  EXPECT_EQ(faultOf([&] { fields.finish(); }),
            "a.json:1:24: unknown key \"colour\"; did you mean \"color\"?\n"
            "a.json:1:11: unknown key \"helth\"; did you mean \"health\"?");
}

TEST(Fields, RefuseTheWrongTypeTheWrongRangeAndANewerFormat) {
  const Value file = parseJson(R"({"format": 2, "x": "3", "n": 2.5})", "a.json");
  Fields fields{file};

  EXPECT_EQ(faultOf([&] { fields.number("x", 0); }),
            R"(a.json:1:20: "x" must be a number, not text)");
  EXPECT_EQ(faultOf([&] { fields.number("n", 0, 3, 4); }),
            R"(a.json:1:30: "n" must be from 3 to 4, not 2.5)");
  EXPECT_THAT(faultOf([&] { fields.integer("n", 0); }), HasSubstr("must be a whole number"));
  EXPECT_EQ(faultOf([&] { fields.format(); }),
            "a.json:1:12: format 2 is newer than this program, which reads up to format 1");
}

TEST(Faults, StopTheReadingPastAHundredOrAfterManyRepeats) {
  const auto stepsTaken = [](bool repeated) {
    int steps = 0;
    faultOf([&] {
      Faults faults;
      for (; steps < 10'000; ++steps) {
        faults.add(Place::wholeFile("a.json"), repeated ? "bad" : std::to_string(steps));
      }
    });
    return steps;
  };

  EXPECT_EQ(stepsTaken(false), 100);
  EXPECT_EQ(stepsTaken(true), 200);
}

}  // namespace anabasis
