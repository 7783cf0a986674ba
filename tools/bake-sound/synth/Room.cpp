#include "synth/Room.hpp"

#include <array>

namespace anabasis {

namespace {

// Schroeder's design: combs side by side, then all-passes in a row. The delays are primes, so
// that their echoes seldom coincide.
constexpr std::array<std::size_t, 8> combDelays{1109, 1201, 1303, 1427, 1523, 1657, 1777, 1901};
constexpr std::array<std::size_t, 3> diffuserDelays{557, 347, 131};
constexpr std::size_t channelSpread = 30;
// Keeps dying echoes out of the denormal range, where arithmetic is very slow.
constexpr float noiseFloor = 1e-15F;

void addComb(Samples& echoes, const Samples& dry, std::size_t delay, float feedback) {
  Samples line(delay);
  float dulled = 0.0F;
  std::size_t cursor = 0;
  for (std::size_t index = 0; index < dry.size(); ++index) {
    echoes[index] += line[cursor];
    dulled += 0.55F * (line[cursor] - dulled);
    line[cursor] = dry[index] + dulled * feedback + noiseFloor;
    cursor = cursor + 1 == delay ? 0 : cursor + 1;
  }
}

void diffuse(Samples& samples, std::size_t delay) {
  Samples line(delay);
  std::size_t cursor = 0;
  for (float& sample : samples) {
    const float delayed = line[cursor];
    line[cursor] = sample + 0.6F * delayed;
    sample = delayed - 0.6F * line[cursor];
    cursor = cursor + 1 == delay ? 0 : cursor + 1;
  }
}

}  // namespace

Room Room::read(const Value* value) {
  if (value == nullptr) {
    return {};
  }
  const Vec2 pair = value->vec2(0.01F, 10.0F);
  return {.wet = pair.x, .seconds = pair.y};
}

void Room::reverberate(Samples& samples, std::size_t channel) const {
  if (wet <= 0.0F) {
    return;
  }
  samples.resize(samples.size() + samplesIn(seconds * 1.2F));
  Samples echoes(samples.size());
  for (const std::size_t base : combDelays) {
    const std::size_t delay = base + channel * channelSpread;
    addComb(echoes, samples, delay, gainOfDecibels(-60.0F * secondsIn(delay) / seconds));
  }
  for (const std::size_t base : diffuserDelays) {
    diffuse(echoes, base + channel * channelSpread);
  }
  mixInto(samples, echoes, 0, wet / std::sqrt(static_cast<float>(combDelays.size())));
}

}  // namespace anabasis
