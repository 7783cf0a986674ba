#include "synth/Score.hpp"

#include <string>

#include <fmt/core.h>

#include "data/Fields.hpp"

namespace anabasis {

namespace {

constexpr float longestPieceSeconds = 600.0F;

Part readPart(const Value& value, float tonicOctaves, const RecipeBook& book) {
  Fields fields{value};
  const Value& instrument = fields.required("use");
  // A part with an octave plays the mode. One without, such as a drum, keeps its own pitch.
  const Value* octave = fields.optional("octave");
  Part part{.instrument = &book.get(instrument.text(), instrument.place()),
            .octaves = octave == nullptr ? 0.0F : tonicOctaves + octave->number(-4.0F, 4.0F),
            .gain = fields.number("gain", 1.0F, 0.0F, 10.0F),
            .pan = fields.number("pan", 0.0F, -1.0F, 1.0F)};
  if (const Value* ring = fields.optional("ring")) {
    part.ringSeconds = ring->number(0.02F, 10.0F);
  }
  fields.finish();
  return part;
}

/// Repeats `phrase` until it fills `steps`.
void appendRepeated(Part& part, const Phrase& phrase, int firstStep, int steps) {
  for (int start = 0; start < steps; start += phrase.steps) {
    for (PhraseNote note : phrase.notes) {
      note.step += firstStep + start;
      part.notes.push_back(note);
    }
  }
}

struct Repertoire {
  std::vector<std::string> partNames;
  std::vector<std::string> phraseNames;
  std::vector<Phrase> phrases;
};

void appendSection(Score& score, const Value& section, const Repertoire& repertoire) {
  Fields fields{section};
  const int bars = fields.required("bars").integer(1, 256);
  const int steps = bars * score.stepsPerBar;
  for (std::size_t part = 0; part < score.parts.size(); ++part) {
    if (const Value* name = fields.optional(repertoire.partNames[part])) {
      const Phrase& phrase = repertoire.phrases[name->indexIn("phrase", repertoire.phraseNames)];
      if (steps % phrase.steps != 0) {
        name->fail(fmt::format("a phrase of {} bars does not fill a section of {} evenly",
                               phrase.steps / score.stepsPerBar, bars));
      }
      appendRepeated(score.parts[part], phrase, score.steps, steps);
    }
  }
  fields.finish();
  score.steps += steps;
}

}  // namespace

Score readScore(const Value& document, const RecipeBook& book) {
  Fields fields{document};
  fields.format();
  Score score{.stepSeconds = fields.required("stepSeconds").number(0.05F, 2.0F),
              .stepsPerBar = fields.required("stepsPerBar").integer(1, 32),
              .loudnessDecibels = fields.required("loudness").number(-60.0F, -12.0F),
              .room = Room::read(fields.optional("room"))};
  std::vector<float> mode;
  for (const Value& degree : fields.required("mode").items()) {
    mode.push_back(degree.number(0.0F, 12.0F));
  }
  const Value& tonic = fields.required("tonic");
  Repertoire repertoire;
  for (const Value& part : fields.required("parts").members()) {
    repertoire.partNames.push_back(part.key());
    score.parts.push_back(readPart(part, octavesOfNote(tonic.text(), tonic), book));
  }
  for (const Value& phrase : fields.required("phrases").members()) {
    repertoire.phraseNames.push_back(phrase.key());
    repertoire.phrases.push_back(readPhrase(phrase, mode, score.stepsPerBar));
  }
  const Value& sections = fields.required("sections");
  for (const Value& section : sections.items()) {
    appendSection(score, section, repertoire);
  }
  const float seconds = static_cast<float>(score.steps) * score.stepSeconds;
  if (seconds < 1.0F || seconds > longestPieceSeconds) {
    sections.fail(fmt::format("a piece lasts from 1 to {} seconds", longestPieceSeconds));
  }
  fields.finish();
  return score;
}

}  // namespace anabasis
