#include "synth/Samples.hpp"

#include <algorithm>
#include <numbers>

namespace anabasis {

namespace {

void highPass(Samples& samples, float hertz) {
  const float rate = 2.0F * std::numbers::pi_v<float> * hertz * secondsPerSample;
  double low = 0.0;
  for (float& sample : samples) {
    low += rate * (sample - low);
    sample -= static_cast<float>(low);
  }
}

float easedStep(std::size_t index, std::size_t count) {
  const float part = static_cast<float>(index) / static_cast<float>(count);
  return part * part * (3.0F - 2.0F * part);
}

}  // namespace

float peakOf(std::span<const float> samples) {
  float peak = 0.0F;
  for (const float sample : samples) {
    peak = std::max(peak, std::abs(sample));
  }
  return peak;
}

std::size_t lengthAbove(const Samples& samples, float level) {
  std::size_t length = samples.size();
  while (length > 0 && std::abs(samples[length - 1]) <= level) {
    --length;
  }
  return length;
}

float loudnessOf(const Samples& samples, float windowSeconds) {
  Samples weighted = samples;
  highPass(weighted, 150.0F);
  const std::size_t window = samplesIn(windowSeconds);
  double energy = 0.0;
  double most = 1e-12;
  for (std::size_t index = 0; index < weighted.size(); ++index) {
    energy += weighted[index] * weighted[index];
    if (index >= window) {
      energy -= weighted[index - window] * weighted[index - window];
    }
    most = std::max(most, energy);
  }
  return static_cast<float>(10.0 * std::log10(most / static_cast<double>(window)));
}

void amplify(Samples& samples, float gain) {
  for (float& sample : samples) {
    sample *= gain;
  }
}

void mixInto(Samples& target, const Samples& source, std::size_t start, float gain) {
  target.resize(std::max(target.size(), start + source.size()));
  for (std::size_t index = 0; index < source.size(); ++index) {
    target[start + index] += source[index] * gain;
  }
}

void fadeEnds(Samples& samples, float inSeconds, float outSeconds) {
  const std::size_t in = std::min(samplesIn(inSeconds), samples.size());
  const std::size_t out = std::min(samplesIn(outSeconds), samples.size());
  for (std::size_t index = 0; index < in; ++index) {
    samples[index] *= easedStep(index, in);
  }
  for (std::size_t index = 0; index < out; ++index) {
    samples[samples.size() - 1 - index] *= easedStep(index, out);
  }
}

void foldIntoLoop(Samples& samples, std::size_t length) {
  for (std::size_t index = length; index < samples.size(); ++index) {
    samples[index % length] += samples[index];
  }
  samples.resize(length);
}

void softLimit(Samples& samples, float ceiling) {
  const float knee = 0.6F * ceiling;
  const float room = ceiling - knee;
  for (float& sample : samples) {
    if (const float excess = std::abs(sample) - knee; excess > 0.0F) {
      sample = std::copysign(knee + room * std::tanh(excess / room), sample);
    }
  }
}

void removeRumble(Samples& samples) {
  highPass(samples, 25.0F);
}

}  // namespace anabasis
