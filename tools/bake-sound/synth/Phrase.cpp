#include "synth/Phrase.hpp"

#include <string>

#include <fmt/core.h>

#include "synth/Layer.hpp"

namespace anabasis {

namespace {

constexpr float softGain = 0.45F;

std::vector<PhraseNote> readChord(const std::string& word, const std::vector<float>& mode,
                                  const Value& where) {
  if (word == "x" || word == "o") {
    return {{.gain = word == "x" ? 1.0F : softGain}};
  }
  std::vector<PhraseNote> chord;
  bool wantsDegree = true;
  for (const char letter : word + '+') {
    const auto degree = static_cast<std::size_t>(letter - '1');
    if (wantsDegree && degree < mode.size()) {
      chord.push_back({.semitones = mode[degree]});
    } else if (!wantsDegree && (letter == '\'' || letter == ',')) {
      chord.back().semitones += letter == ',' ? -12.0F : 12.0F;
    } else if (wantsDegree || letter != '+') {
      where.fail(fmt::format("\"{}\" is not a degree from 1 to {}, a chord, x, o, - or .", word,
                             mode.size()));
    }
    wantsDegree = letter == '+';
  }
  return chord;
}

}  // namespace

Phrase readPhrase(const Value& value, const std::vector<float>& mode, int stepsPerBar) {
  Phrase phrase;
  int bar = 1;
  std::size_t firstHeld = 0;
  for (const std::string& word : wordsOf(value.text() + " |")) {
    if (word == "|") {
      if (phrase.steps != bar * stepsPerBar) {
        value.fail(fmt::format("bar {} has {} steps, not {}", bar,
                               phrase.steps - (bar - 1) * stepsPerBar, stepsPerBar));
      }
      ++bar;
      continue;
    }
    if (word == "-") {
      for (std::size_t held = firstHeld; held < phrase.notes.size(); ++held) {
        ++phrase.notes[held].steps;
      }
    } else {
      firstHeld = phrase.notes.size();
      if (word != ".") {
        for (PhraseNote note : readChord(word, mode, value)) {
          note.step = phrase.steps;
          phrase.notes.push_back(note);
        }
      }
    }
    ++phrase.steps;
  }
  return phrase;
}

}  // namespace anabasis
