#include "synth/Performance.hpp"

#include <map>
#include <tuple>

#include "synth/Synthesiser.hpp"

namespace anabasis {

namespace {

// Small random variations, which keep the music from sounding mechanical.
constexpr float latenessSeconds = 0.008F;
constexpr float strumSeconds = 0.018F;
constexpr float legatoSeconds = 0.04F;
constexpr float offbeatGain = 0.85F;
constexpr float weakestTouch = 0.85F;
constexpr int takesPerNote = 2;

void playPart(const Part& part, const Score& score, const RecipeBook& book,
              std::vector<Samples>& channels) {
  Synthesiser synthesiser{book, part.notes.size()};
  Random random{part.notes.size()};
  std::map<std::tuple<float, float, int>, Samples> takes;
  int previousStep = -1;
  float strum = 0.0F;
  for (const PhraseNote& note : part.notes) {
    const float written = static_cast<float>(note.steps) * score.stepSeconds;
    const float seconds = part.ringSeconds.value_or(written + legatoSeconds);
    Samples& sound = takes[{note.semitones, seconds, random.between(1, takesPerNote)}];
    if (sound.empty()) {
      const Curve pitch{{part.octaves + note.semitones / 12.0F}};
      sound = synthesiser.render(*part.instrument, pitch, seconds);
    }
    strum = note.step == previousStep ? strum + strumSeconds : 0.0F;
    previousStep = note.step;
    const std::size_t start = samplesIn(static_cast<float>(note.step) * score.stepSeconds + strum +
                                        random.between(0.0F, latenessSeconds));
    const float gain = part.gain * note.gain * random.between(weakestTouch, 1.0F) *
                       (note.step % score.stepsPerBar == 0 ? 1.0F : offbeatGain);
    mixInto(channels[0], sound, start, gain * std::sqrt(1.0F - part.pan));
    mixInto(channels[1], sound, start, gain * std::sqrt(1.0F + part.pan));
  }
}

}  // namespace

std::vector<Samples> perform(const Score& score, const RecipeBook& book) {
  const std::size_t length = samplesIn(static_cast<float>(score.steps) * score.stepSeconds);
  std::vector<Samples> channels(2, Samples(length));
  for (const Part& part : score.parts) {
    playPart(part, score, book, channels);
  }
  for (std::size_t channel = 0; channel < channels.size(); ++channel) {
    score.room.reverberate(channels[channel], channel);
    removeRumble(channels[channel]);
    foldIntoLoop(channels[channel], length);
  }
  return channels;
}

}  // namespace anabasis
