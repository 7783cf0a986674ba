#include <gtest/gtest.h>

#include "data/Utf8.hpp"

namespace anabasis {

TEST(Utf8, CapitalisesEveryScript) {
  EXPECT_EQ(inCapitals("Οδυσσεύς, подземье, łódź"), "ΟΔΥΣΣΕΥΣ, ПОДЗЕМЬЕ, ŁÓDŹ");
  EXPECT_EQ(inCapitals("e\u0301"), "\u00C9");
  EXPECT_EQ(inCapitals("straße"), "STRAßE");
  EXPECT_EQ(inCapitals(""), "");
}

TEST(Utf8, GreekKeepsItsAccentOnAnInitialButOnlyTheDiaeresisInCapitals) {
  EXPECT_EQ(inCapitals("τῶν Ἅιδης πρωτεΐνη é"), "ΤΩΝ ΑΙΔΗΣ ΠΡΩΤΕΪΝΗ É");
  EXPECT_EQ(withInitialCapital("άνω κάτω"), "Άνω κάτω");
  EXPECT_EQ(withInitialCapital(""), "");
}

TEST(Utf8, ComposesAccentsForDrawing) {
  EXPECT_EQ(composedCodePoints("e\u0301 α\u0314\u0301"), U"\u00E9 \u1F05");
}

TEST(Utf8, DrawsAMalformedByteAsAQuestionMarkAndKeepsTheRest) {
  EXPECT_EQ(composedCodePoints("caf\xE9 ω\xCF"), U"caf? ω?");
}

TEST(Utf8, StepsByCodePointOrByGrapheme) {
  EXPECT_EQ(countCodePoints("e\u0301ω𐀀"), 4U);
  EXPECT_EQ(firstCodePoint("𐀀a"), "𐀀");
  EXPECT_EQ(firstCodePoint("e\u0301"), "e");
  EXPECT_EQ(firstCodePoint(""), "");
  EXPECT_EQ(firstGraphemes("ωe\u0301x", 2), "ωe\u0301");
  EXPECT_EQ(firstGraphemes("ω", 8), "ω");
  EXPECT_EQ(firstGraphemes("ω", 0), "");
}

TEST(Utf8, NeverTruncatesInsideACodePoint) {
  EXPECT_EQ(truncateUtf8("αβγ", 3), "α");
  EXPECT_EQ(truncateUtf8("αβγ", 4), "αβ");
  EXPECT_EQ(truncateUtf8("αβγ", 9), "αβγ");
}

}  // namespace anabasis
