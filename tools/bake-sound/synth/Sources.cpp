#include "synth/Sources.hpp"

#include <algorithm>
#include <cstdint>
#include <numbers>

namespace anabasis {

namespace {

constexpr float highestHertz = 16000.0F;
constexpr std::size_t samplesPerRetune = 16;

/// A state-variable band-pass filter, which stays stable while it is swept.
class BandFilter {
 public:
  void tune(float hertz, float resonance) {
    slope_ = std::tan(std::numbers::pi_v<float> * std::min(hertz, highestHertz) * secondsPerSample);
    damping_ = 1.0F / resonance;
    scale_ = 1.0F / (1.0F + slope_ * (slope_ + damping_));
  }

  float pass(float input) {
    const float band = scale_ * (bandState_ + slope_ * (input - lowState_));
    bandState_ = 2.0F * band - bandState_;
    lowState_ += 2.0F * slope_ * band;
    return band * damping_;
  }

 private:
  float slope_ = 0.0F;
  float damping_ = 1.0F;
  float scale_ = 1.0F;
  float bandState_ = 0.0F;
  float lowState_ = 0.0F;
};

/// A sawtooth with its jump rounded off (PolyBLEP), so that it does not alias.
float sawtooth(float phase, float step) {
  const float ramp = 2.0F * phase - 1.0F;
  if (phase < step) {
    return ramp + (1.0F - phase / step) * (1.0F - phase / step);
  }
  const float closing = std::max(0.0F, 1.0F - (1.0F - phase) / step);
  return ramp - closing * closing;
}

/// The buzz of the vocal folds. In a growl, the pulses are uneven and every other one is weak.
Samples buzz(const Throat& throat, const Samples& hertz, Random& random) {
  Samples result(hertz.size());
  float phase = 0.0F;
  float haste = 1.0F;
  float strength = 1.0F;
  bool weak = false;
  for (std::size_t index = 0; index < result.size(); ++index) {
    const float step = std::min(0.25F, hertz[index] * haste * secondsPerSample);
    const bool wasClosing = phase >= 0.5F;
    phase += step;
    phase -= std::floor(phase);
    if (!wasClosing && phase >= 0.5F) {  // The wave is at zero here, so it may change.
      weak = !weak;
      haste = 1.0F + random.between(-1.0F, 1.0F) * (0.006F + 0.05F * throat.rough);
      strength = 1.0F - throat.rough * random.between(0.0F, 0.4F) - (weak ? throat.rough / 2 : 0);
    }
    result[index] = (1.0F - throat.breath) * strength * sawtooth(phase, step) +
                    throat.breath * random.between(-1.0F, 1.0F);
  }
  return result;
}

}  // namespace

float sineOfCycles(double cycles) {
  const auto phase =
      static_cast<float>(cycles - static_cast<double>(static_cast<std::int64_t>(cycles)));
  // Folded into a quarter of a period, where five terms of the series are good to 4e-6.
  const float folded = std::abs(std::abs(phase - 0.25F) - 0.5F) - 0.25F;
  const float x = 2.0F * std::numbers::pi_v<float> * folded;
  const float x2 = x * x;
  return x *
         (1.0F + x2 * (-1.0F / 6 + x2 * (1.0F / 120 + x2 * (-1.0F / 5040 + x2 * (1.0F / 362880)))));
}

Samples synthesise(const Partials& source, const Samples& hertz, Random& random) {
  constexpr float inaudible = 2e-4F;
  Samples result(hertz.size());
  const float topHertz = peakOf(hertz);
  const auto length = static_cast<float>(hertz.size());
  for (const Partial& partial : source.partials) {
    if (topHertz * partial.ratio > highestHertz) {
      continue;
    }
    const float decay = partial.life ? gainOfDecibels(-60.0F / (*partial.life * length)) : 1.0F;
    // Partials that start in step pile up into a needless peak.
    double cycles = &partial == source.partials.data() ? 0.0F : random.unit();
    float gain = partial.gain;
    for (std::size_t index = 0; index < result.size() && gain > inaudible; ++index) {
      result[index] += gain * sineOfCycles(cycles);
      cycles += hertz[index] * partial.ratio * secondsPerSample;
      gain *= decay;
    }
  }
  return result;
}

Samples synthesise(const Noise& source, const Samples& hertz, Random& random) {
  Samples result(hertz.size());
  // One filter alone lets so much hiss past that a low rumble sounds like rain.
  std::array<BandFilter, 2> filters;
  float evenness = 1.0F;
  for (std::size_t index = 0; index < result.size(); ++index) {
    if (index % samplesPerRetune == 0) {
      filters[0].tune(hertz[index], source.resonance);
      filters[1].tune(hertz[index], source.resonance / 2.0F);
      evenness = std::sqrt(1000.0F / hertz[index]);  // A higher band is wider, and so louder.
    }
    result[index] = filters[1].pass(filters[0].pass(evenness * random.between(-1.0F, 1.0F)));
  }
  return result;
}

Samples synthesise(const Throat& source, const Samples& hertz, Random& random) {
  constexpr std::array<float, 3> formantGains{1.0F, -0.9F, 0.5F};
  constexpr std::array<float, 3> formantResonances{5.0F, 8.0F, 10.0F};
  const Samples folds = buzz(source, hertz, random);
  Samples result(folds.size());
  for (std::size_t formant = 0; formant < formantGains.size(); ++formant) {
    BandFilter filter;
    for (std::size_t index = 0; index < result.size(); ++index) {
      if (index % samplesPerRetune == 0) {
        const float progress = static_cast<float>(index) / static_cast<float>(result.size());
        filter.tune(source.formantHertz[formant].at(progress), formantResonances[formant]);
      }
      result[index] += formantGains[formant] * filter.pass(folds[index]);
    }
  }
  return result;
}

}  // namespace anabasis
