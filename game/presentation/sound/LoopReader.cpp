#include "presentation/sound/LoopReader.hpp"

#include <algorithm>
#include <cmath>

#include "presentation/sound/SoundFiles.hpp"

namespace anabasis {

LoopReader::LoopReader(const std::filesystem::path& file) {
  if (!input_.openFromFile(file.string())) {
    return;
  }
  const std::size_t overlap = vorbisLoopOverlap * channels();
  if (file.extension() == vorbisExtension && input_.getSampleCount() > 2 * overlap) {
    overlapSamples_ = overlap;
  }
  lapSamples_ = input_.getSampleCount() - overlapSamples_;
}

bool LoopReader::read(std::span<std::int16_t> samples) {
  while (!samples.empty()) {
    std::size_t count = 0;
    if (position_ < seam_.size()) {
      count = std::min(samples.size(), seam_.size() - position_);
      std::copy_n(seam_.data() + position_, count, samples.data());
    } else {
      count = input_.read(samples.data(), std::min(samples.size(), lapSamples_ - position_));
    }
    if (count == 0 && position_ <= seam_.size()) {
      return false;
    }
    position_ += count;
    samples = samples.subspan(count);
    // A file that was cut short ends before its header says.
    if (count == 0 || position_ == lapSamples_) {
      beginNextLap();
    }
  }
  return true;
}

void LoopReader::beginNextLap() {
  std::vector<std::int16_t> end(overlapSamples_);
  input_.read(end.data(), end.size());
  input_.seek(sf::Uint64{0});
  seam_.resize(overlapSamples_);
  input_.read(seam_.data(), seam_.size());
  for (std::size_t at = 0; at < seam_.size(); ++at) {
    const std::size_t frame = at / channels();
    const float part = static_cast<float>(frame) / vorbisLoopOverlap;
    seam_[at] = static_cast<std::int16_t>(
        std::lround(std::lerp(static_cast<float>(end[at]), static_cast<float>(seam_[at]), part)));
  }
  position_ = 0;
}

}  // namespace anabasis
