#include "presentation/art/ColourSwapper.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace anabasis {
namespace {

using Channels = ColourSwapper::Channels;

Channels channelsOf(sf::Color colour) {
  return {static_cast<float>(colour.r), static_cast<float>(colour.g), static_cast<float>(colour.b)};
}

Channels channelsFromTo(const Channels& from, const Channels& to) {
  return {to[0] - from[0], to[1] - from[1], to[2] - from[2]};
}

Channels channelsBetween(const Channels& from, const Channels& to, float share) {
  return {std::lerp(from[0], to[0], share), std::lerp(from[1], to[1], share),
          std::lerp(from[2], to[2], share)};
}

float productOfChannels(const Channels& one, const Channels& other) {
  return std::inner_product(one.begin(), one.end(), other.begin(), 0.0F);
}

}  // namespace

ColourSwapper::ColourSwapper(std::span<const sf::Color> inks, const ColourSwaps& swaps) {
  for (const sf::Color ink : inks) {
    const auto swap = std::ranges::find(swaps, ink.toInteger(), &ColourSwaps::value_type::first);
    const sf::Color to = swap != swaps.end() ? sf::Color{swap->second} : ink;
    inks_.push_back({channelsOf(ink), channelsFromTo(channelsOf(ink), channelsOf(to))});
  }
}

const ColourSwapper::Channels& ColourSwapper::shiftOf(sf::Color colour) {
  const auto [entry, isNew] = known_.try_emplace(colour.toInteger());
  if (isNew) {
    entry->second = shiftOfBestBlend(channelsOf(colour));
  }
  return entry->second;
}

ColourSwapper::Channels ColourSwapper::shiftOfBestBlend(const Channels& colour) const {
  Channels shift{};
  float leastError = std::numeric_limits<float>::max();
  for (auto one = inks_.begin(); one != inks_.end(); ++one) {
    for (auto other = one; other != inks_.end(); ++other) {
      const Channels way = channelsFromTo(one->colour, other->colour);
      const float along = productOfChannels(channelsFromTo(one->colour, colour), way);
      const float share =
          std::clamp(along / std::max(productOfChannels(way, way), 1.0F), 0.0F, 1.0F);
      const Channels miss =
          channelsFromTo(channelsBetween(one->colour, other->colour, share), colour);
      if (const float error = productOfChannels(miss, miss); error < leastError) {
        leastError = error;
        shift = channelsBetween(one->shift, other->shift, share);
      }
    }
  }
  return shift;
}

}  // namespace anabasis
