#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "synth/Samples.hpp"

namespace anabasis {

/// A 16-bit WAV file. The channels are of one length.
std::string encodeWave(const std::vector<Samples>& channels);
/// An Ogg Vorbis file. `quality` is libvorbis's, from -0.1 to 1.
std::string encodeVorbis(const std::vector<Samples>& channels, float quality);
/// The first channel of what encodeVorbis() has made.
Samples decodeVorbis(std::string_view bytes);

}  // namespace anabasis
