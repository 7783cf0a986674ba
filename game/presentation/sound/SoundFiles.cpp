#include "presentation/sound/SoundFiles.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include <SFML/Audio/InputSoundFile.hpp>

namespace anabasis {
namespace {

void mixDownToOneChannel(Waveform& sound) {
  std::vector<std::int16_t> mixed;
  const auto channels = static_cast<int>(sound.channels);
  for (auto frame = sound.samples.begin(); sound.samples.end() - frame >= channels;
       frame += channels) {
    mixed.push_back(
        static_cast<std::int16_t>(std::accumulate(frame, frame + channels, 0) / channels));
  }
  sound.samples = std::move(mixed);
  sound.channels = 1;
}

template <class Iterator>
void fadeInFrom(Iterator sample, const Waveform& sound, std::size_t frames) {
  for (std::size_t at = 0; at < std::min(frames * sound.channels, sound.samples.size()); ++at) {
    const std::size_t frame = at / sound.channels;
    const float part = static_cast<float>(frame) / static_cast<float>(frames);
    *sample = static_cast<std::int16_t>(static_cast<float>(*sample) * part * part);
    ++sample;
  }
}

/// Vorbis smears an effect's attack and its tail as far as the ends of the file.
void silenceEnds(Waveform& sound) {
  constexpr std::size_t attackFrames = 24;
  constexpr std::size_t tailFrames = 440;
  fadeInFrom(sound.samples.begin(), sound, attackFrames);
  fadeInFrom(sound.samples.rbegin(), sound, tailFrames);
}

}  // namespace

std::optional<std::filesystem::path> findSound(const ContentFiles& files, std::string_view name) {
  for (const std::filesystem::path& root : files.roots()) {
    for (const std::string_view extension : soundExtensions) {
      if (auto file = ContentFiles{{root}}.find(std::string{name}.append(extension))) {
        return file;
      }
    }
  }
  return std::nullopt;
}

std::vector<std::string> soundsIn(const ContentFiles& files, const std::filesystem::path& folder) {
  std::set<std::string> names;
  for (const std::string_view extension : soundExtensions) {
    const std::vector<std::string> found = files.namesIn(folder, extension);
    names.insert(found.begin(), found.end());
  }
  return {names.begin(), names.end()};
}

Waveform readEffect(const std::filesystem::path& file) {
  sf::InputSoundFile input;
  if (!input.openFromFile(file.string())) {
    return {};
  }
  Waveform sound{.samples = std::vector<std::int16_t>(input.getSampleCount()),
                 .channels = input.getChannelCount(),
                 .framesPerSecond = input.getSampleRate()};
  sound.samples.resize(input.read(sound.samples.data(), sound.samples.size()));
  if (sound.channels > 2) {
    mixDownToOneChannel(sound);
  }
  if (file.extension() == vorbisExtension) {
    silenceEnds(sound);
  }
  return sound;
}

}  // namespace anabasis
