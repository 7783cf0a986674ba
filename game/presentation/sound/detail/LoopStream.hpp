#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include <SFML/Audio/SoundStream.hpp>

#include "presentation/sound/LoopReader.hpp"

namespace anabasis {

/// Plays a loop, which it decodes on a thread of SFML's. It starts at once, at no volume. A file
/// that cannot be read is silent.
class LoopStream final : public sf::SoundStream {
 public:
  explicit LoopStream(const std::filesystem::path& file) : reader_(file) {
    if (reader_.isOpen()) {
      constexpr unsigned chunksPerSecond = 4;
      chunk_.resize(std::size_t{reader_.framesPerSecond() / chunksPerSecond + 1} *
                    reader_.channels());
      initialize(reader_.channels(), reader_.framesPerSecond());
      setVolume(0.0F);
      SoundStream::play();
    }
  }
  /// The thread must end before the reader does.
  ~LoopStream() override { SoundStream::stop(); }
  LoopStream(const LoopStream&) = delete;
  LoopStream& operator=(const LoopStream&) = delete;

 private:
  bool onGetData(Chunk& data) override {
    const bool isWhole = reader_.read(chunk_);
    data = {chunk_.data(), isWhole ? chunk_.size() : 0};
    return isWhole;
  }
  void onSeek(sf::Time /*offset*/) override {}

  LoopReader reader_;
  std::vector<std::int16_t> chunk_;
};

}  // namespace anabasis
