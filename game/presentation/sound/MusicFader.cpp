#include "presentation/sound/MusicFader.hpp"

#include <algorithm>
#include <cmath>

namespace anabasis {

namespace {

float ramped(float level, bool rising, float step) {
  return std::clamp(level + (rising ? step : -step), 0.0F, 1.0F);
}

}  // namespace

void MusicFader::choose(const Name& piece) {
  chosen_ = piece;
  if (!piece.empty() && std::ranges::find(fades_, piece, &Fade::piece) == fades_.end()) {
    fades_.push_back({piece});
  }
}

void MusicFader::update(float seconds) {
  duck_ = ramped(duck_, ducked_, seconds / duckSeconds);
  dip_ = std::clamp(wantedDip_, dip_ - recoveryRate * seconds, dip_ + dipRate * seconds);
  for (Fade& fade : fades_) {
    fade.power = ramped(fade.power, fade.piece == chosen_, seconds / fadeSeconds);
  }
}

float MusicFader::gainOf(const Name& piece) const {
  const auto fade = std::ranges::find(fades_, piece, &Fade::piece);
  if (fade == fades_.end()) {
    return 0.0F;
  }
  return std::sqrt(fade->power) * std::lerp(1.0F, duckedGain, duck_) *
         std::pow(10.0F, -dip_ / 20.0F);
}

}  // namespace anabasis
