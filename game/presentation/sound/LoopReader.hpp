#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include <SFML/Audio/InputSoundFile.hpp>

namespace anabasis {

/// Reads a piece of music or an ambience round and round, a little at a time. It needs no device.
class LoopReader {
 public:
  explicit LoopReader(const std::filesystem::path& file);

  /// False if the file cannot be read, or is empty.
  bool isOpen() const { return lapSamples_ > 0; }
  unsigned channels() const { return input_.getChannelCount(); }
  unsigned framesPerSecond() const { return input_.getSampleRate(); }
  /// The samples of all channels in one time round.
  std::size_t lapSamples() const { return lapSamples_; }

  /// Fills `samples` with what comes next. False if the file has turned out to be unreadable.
  bool read(std::span<std::int16_t> samples);

 private:
  /// Fades what is left of the file into its start.
  void beginNextLap();

  sf::InputSoundFile input_;
  std::size_t lapSamples_ = 0;
  std::size_t overlapSamples_ = 0;
  /// The start of this lap, if it is not the first.
  std::vector<std::int16_t> seam_;
  std::size_t position_ = 0;
};

}  // namespace anabasis
