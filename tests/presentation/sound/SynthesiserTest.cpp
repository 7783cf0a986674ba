#include <complex>
#include <numbers>
#include <string>
#include <utility>

#include <gmock/gmock.h>

#include "data/ContentFiles.hpp"
#include "data/Json.hpp"
#include "synth/Performance.hpp"
#include "synth/Synthesiser.hpp"

namespace anabasis {
namespace {

using testing::HasSubstr;

RecipeBook bookOfRecipes(const std::string& recipes) {
  return RecipeBook{{parseJson(R"({"format": 1, "recipes": {)" + recipes + "}}", "test.json")}};
}

RecipeBook shippedInstruments() {
  return RecipeBook{{ContentFiles::shipped().read("sounds/instruments.json")}};
}

Value scoreOfPhrase(const std::string& instrument, const std::string& phrase) {
  return parseJson(R"({"format": 1, "tonic": "E3", "mode": [0, 1, 3, 5, 7, 8, 10],
    "stepSeconds": 0.5, "stepsPerBar": 2, "loudness": -20,
    "parts": {"solo": {"use": ")" +
                       instrument + R"(", "octave": 0}},
    "phrases": {"tune": ")" +
                       phrase + R"("}, "sections": [{"bars": 1, "solo": "tune"}]})",
                   "score.json");
}

/// How far, within a semitone, the strongest frequency lies from `hertz`.
int centsFrom(double hertz, const Samples& samples) {
  std::pair<double, int> strongest;
  for (int cents = -100; cents <= 100; cents += 2) {
    const double radians = 2.0 * std::numbers::pi * hertz * std::exp2(cents / 1200.0) / sampleRate;
    const double twiceCosine = 2.0 * std::cos(radians);
    double last = 0.0;
    double beforeLast = 0.0;
    for (const float sample : samples) {  // Goertzel's recurrence.
      beforeLast = std::exchange(last, sample + twiceCosine * last - beforeLast);
    }
    strongest =
        std::max(strongest, {std::abs(last - std::polar(1.0, -radians) * beforeLast), cents});
  }
  return strongest.second;
}

template <class Step>
std::string soundFaultOf(const Step& step) {
  try {
    step();
  } catch (const DataError& error) {
    return error.what();
  }
  return "no fault";
}

TEST(Synthesiser, EveryTunedInstrumentPlaysTheWrittenPitch) {
  const RecipeBook book = shippedInstruments();
  for (const char* instrument :
       {"lyre", "aulos", "drone", "syrinx", "horn", "bell", "oxHorn", "bowedLyra", "shawm",
        "greatPipes", "fife", "pandoura", "tunedAnvil"}) {
    for (const auto& [phrase, hertz] :
         {std::pair{"1 -", 164.81}, {"5, -", 123.47}, {"2'' -", 698.46}}) {
      const Samples left = perform(readScore(scoreOfPhrase(instrument, phrase), book), book)[0];
      EXPECT_NEAR(centsFrom(hertz, left), 0, 4) << instrument << " playing " << phrase;
    }
  }
}

TEST(Synthesiser, AUsedRecipeIsTransposedAndStretched) {
  const RecipeBook book = bookOfRecipes(R"(
    "tone": {"layers": [{"partials": [[1, 1]], "hz": 200, "seconds": 0.25}]},
    "cry": {"layers": [{"use": "tone", "pitch": 1.5, "stretch": 2, "at": 0.1}]})");
  const Samples samples = Synthesiser{book, 1}.render(book.all().at("cry"));
  EXPECT_EQ(samples.size(), samplesIn(0.6F));
  EXPECT_EQ(centsFrom(300.0, samples), 0);
}

TEST(RecipeBook, AFamilyHasAMemberForEachVoiceUnlessOneIsWrittenOut) {
  const RecipeBook book = bookOfRecipes(R"(
    "voice.cat": {"layers": []}, "voice.dog": {"layers": []},
    "hit.*": {"layers": [{"use": "voice.*"}]}, "hit.dog": {"layers": []})");
  EXPECT_EQ(std::get<Reuse>(book.all().at("hit.cat").layers.at(0).source).recipe, "voice.cat");
  EXPECT_TRUE(book.all().at("hit.dog").layers.empty());
  EXPECT_EQ(book.all().size(), 4U);
}

TEST(RecipeBook, NamesTheCauseOfABadLayer) {
  for (const auto& [layer, cause] : std::initializer_list<std::pair<std::string, std::string>>{
           {R"({"use": "thump"})", "uses itself"},
           {R"({"use": "thunp"})", R"(did you mean "thump")"},
           {R"({"hz": 100})", "exactly one of"},
           {R"({"noise": 1, "hz": []})", "at least one point"},
           {R"({"noise": 1, "notes": "H2"})", "is not a note"},
           {R"({"noise": 1, "secnds": 1})", "secnds"},
           {R"({"partials": [[1]]})", "a partial is"},
           {R"({"use": "other", "vibrato": [5, 1]})", "vibrato"},
           {R"({"vowels": "xyz"})", "vowels are written"}}) {
    const std::string recipes = R"("thump": {"layers": [)" + layer + "]}";
    EXPECT_THAT(soundFaultOf([&] { bookOfRecipes(recipes); }),
                testing::AllOf(HasSubstr("test.json:1:"), HasSubstr(cause)));
  }
}

TEST(RecipeBook, NamesTheCauseOfABadAmbience) {
  for (const auto& [members, cause] : std::initializer_list<std::pair<std::string, std::string>>{
           {R"("loudness": -30, "layers": [])", "seconds"},
           {R"("seconds": 0, "loudness": -30, "layers": [])", "30"},
           {R"("seconds": 5, "loudness": -30, "layers": [], "role": "faint")", "role"},
           {R"("seconds": 5, "loudness": -30, "layers": [{"use": "drop"}])", "unknown recipe"}}) {
    const std::string file = R"({"format": 1, "ambiences": {"cave": {)" + members + "}}}";
    EXPECT_THAT(soundFaultOf([&] { const RecipeBook book{{parseJson(file, "test.json")}}; }),
                testing::AllOf(HasSubstr("test.json:1:"), HasSubstr(cause)));
  }
}

TEST(Phrase, HoldsChordsAndRests) {
  const Phrase phrase = readPhrase(parseJson(R"("1+2' - | . 2,")", "test.json"), {0.0F, 7.0F}, 2);
  using testing::FieldsAre;
  EXPECT_THAT(phrase.notes,
              testing::ElementsAre(FieldsAre(0, 2, 0.0F, 1.0F), FieldsAre(0, 2, 19.0F, 1.0F),
                                   FieldsAre(3, 1, -5.0F, 1.0F)));
}

TEST(Score, NamesTheCauseOfABadPhrase) {
  const RecipeBook book = shippedInstruments();
  const auto faultIn = [&book](const std::string& phrase) {
    return soundFaultOf([&] { readScore(scoreOfPhrase("lyre", phrase), book); });
  };
  EXPECT_THAT(faultIn("1 2 | 3"), HasSubstr("bar 2 has 1 steps, not 2"));
  EXPECT_THAT(faultIn(""), HasSubstr("bar 1 has 0 steps"));
  EXPECT_THAT(faultIn("1 8"), HasSubstr("not a degree from 1 to 7"));
  EXPECT_THAT(faultIn("1 2+"), HasSubstr("not a degree"));
  EXPECT_THAT(faultIn("1 2 | 3 4"), HasSubstr("does not fill a section"));
}

}  // namespace
}  // namespace anabasis
