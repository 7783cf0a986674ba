#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace anabasis {

inline constexpr int sampleRate = 44100;
inline constexpr float secondsPerSample = 1.0F / sampleRate;

/// One channel, with full scale at 1.
using Samples = std::vector<float>;

inline std::size_t samplesIn(float seconds) {
  return static_cast<std::size_t>(std::lround(static_cast<double>(seconds) * sampleRate));
}
inline float secondsIn(std::size_t count) {
  return static_cast<float>(count) * secondsPerSample;
}
inline float gainOfDecibels(float decibels) {
  return std::pow(10.0F, decibels / 20.0F);
}

float peakOf(std::span<const float> samples);
/// The number of samples up to and including the last that exceeds `level`.
std::size_t lengthAbove(const Samples& samples, float level);
/// The RMS of the loudest stretch of `windowSeconds`, in decibels below full scale. Bass counts
/// for less, as it does to the ear and on small speakers.
float loudnessOf(const Samples& samples, float windowSeconds);

void amplify(Samples& samples, float gain);
/// Grows `target` if `source` runs past its end.
void mixInto(Samples& target, const Samples& source, std::size_t start, float gain);
/// Eases in from zero and out to zero.
void fadeEnds(Samples& samples, float inSeconds, float outSeconds);
/// Makes the samples `length` long, by mixing whatever lies beyond that into the start.
void foldIntoLoop(Samples& samples, std::size_t length);
/// Rounds off the peaks so that none reaches `ceiling`.
void softLimit(Samples& samples, float ceiling);
/// Removes any offset, and rumble too low to hear.
void removeRumble(Samples& samples);

}  // namespace anabasis
