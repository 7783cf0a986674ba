#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/ContentFiles.hpp"

namespace anabasis {

inline constexpr std::string_view waveExtension = ".wav";
inline constexpr std::string_view vorbisExtension = ".ogg";
/// In order of preference. The game's own sounds are of the last kind, so a mod's hide them.
inline constexpr std::array soundExtensions{waveExtension, vorbisExtension};

/// Vorbis leaves a different error at each end of a loop, and the step between them would click. So
/// such a loop's last frames are faded into its first, and the baker writes those twice.
inline constexpr std::size_t vorbisLoopOverlap = 256;

/// Frames of 16-bit samples, one for each channel in turn.
struct Waveform {
  std::vector<std::int16_t> samples;
  unsigned channels = 1;
  unsigned framesPerSecond = 0;
};

/// The file of a sound such as "music/title".
std::optional<std::filesystem::path> findSound(const ContentFiles& files, std::string_view name);
/// The sorted names of the sounds directly in `folder`.
std::vector<std::string> soundsIn(const ContentFiles& files, const std::filesystem::path& folder);

/// The whole of an effect, in one channel or two. It has no samples if the file cannot be read.
Waveform readEffect(const std::filesystem::path& file);

}  // namespace anabasis
