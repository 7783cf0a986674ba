#include "synth/Synthesiser.hpp"

#include <algorithm>
#include <type_traits>

namespace anabasis {

namespace {

// A player starts a note straight and lets the vibrato grow.
constexpr float vibratoOnsetSeconds = 0.35F;

Samples hertzOverTime(const Curve& octaves, const Wobble& vibrato, std::size_t count) {
  constexpr std::size_t samplesPerPitch = 8;
  Samples hertz(count);
  float current = 0.0F;
  for (std::size_t index = 0; index < count; ++index) {
    if (index % samplesPerPitch == 0) {
      const float seconds = secondsIn(index);
      const float semitones = vibrato.depth * std::min(1.0F, seconds / vibratoOnsetSeconds) *
                              sineOfCycles(seconds * vibrato.hertz);
      const float pitch = octaves.at(seconds / secondsIn(count)) + semitones / 12.0F;
      current = referenceHertz * std::exp2(std::clamp(pitch, -6.0F, 6.0F));
    }
    hertz[index] = current;
  }
  return hertz;
}

void applyEnvelope(Samples& samples, const Layer& layer) {
  const auto count = static_cast<float>(samples.size());
  const float decay = gainOfDecibels(-layer.fallDecibels / count);
  const float dip = std::min(1.0F, layer.tremolo.depth) / 2.0F;
  float gain = 1.0F;
  for (std::size_t index = 0; index < samples.size(); ++index) {
    samples[index] *= gain * layer.shape.at(static_cast<float>(index) / count);
    if (dip > 0.0F) {
      samples[index] *= 1.0F - dip + dip * sineOfCycles(secondsIn(index) * layer.tremolo.hertz);
    }
    gain *= decay;
  }
  fadeEnds(samples, layer.attackSeconds, layer.releaseSeconds);
}

}  // namespace

Samples Synthesiser::render(const Recipe& recipe, const Curve& octaves, float stretch) {
  Samples mix;
  for (const Layer& layer : recipe.layers) {
    for (const Stroke& stroke : layer.strokes) {
      if ((stroke.atSeconds + layer.seconds) * stretch > longestSoundSeconds) {
        throw DataError{layer.place, "this layer would last more than 30 seconds"};
      }
      const Curve pitch = octaves + layer.octaves + Curve{{stroke.octaves}};
      Samples sound = renderSource(layer, pitch, layer.seconds * stretch);
      applyEnvelope(sound, layer);
      // Every source is brought to the same peak, so that a layer's gain means what it says.
      if (const float peak = peakOf(sound); peak > 0.0F) {
        mixInto(mix, sound, samplesIn(stroke.atSeconds * stretch), stroke.gain / peak);
      }
    }
  }
  return mix;
}

Samples Synthesiser::renderSource(const Layer& layer, const Curve& octaves, float seconds) {
  return std::visit(
      [&]<class Source>(const Source& source) {
        if constexpr (std::is_same_v<Source, Reuse>) {
          return render(book_.get(source.recipe, layer.place), octaves, seconds);
        } else {
          const Samples hertz = hertzOverTime(octaves, layer.vibrato, samplesIn(seconds));
          return synthesise(source, hertz, random_);
        }
      },
      layer.source);
}

}  // namespace anabasis
