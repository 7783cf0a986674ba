#include "synth/Encoding.hpp"

#include <algorithm>
#include <cstdint>
#include <stdexcept>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisenc.h>
#include <vorbis/vorbisfile.h>

namespace anabasis {
namespace {

constexpr std::size_t framesAtATime = 4096;

class VorbisEncoder {
 public:
  VorbisEncoder(std::size_t channels, float quality) {
    vorbis_info_init(&info_);
    if (vorbis_encode_init_vbr(&info_, static_cast<long>(channels), sampleRate, quality) != 0) {
      vorbis_info_clear(&info_);
      throw std::runtime_error{"libvorbis cannot encode at this quality"};
    }
    vorbis_analysis_init(&analysis_, &info_);
    vorbis_block_init(&analysis_, &block_);
    // A fixed serial number, so that a build can be repeated byte for byte.
    ogg_stream_init(&stream_, 1);
    writeHeaders();
  }
  ~VorbisEncoder() {
    ogg_stream_clear(&stream_);
    vorbis_block_clear(&block_);
    vorbis_dsp_clear(&analysis_);
    vorbis_info_clear(&info_);
  }
  VorbisEncoder(const VorbisEncoder&) = delete;
  VorbisEncoder& operator=(const VorbisEncoder&) = delete;

  void add(const std::vector<Samples>& channels, std::size_t start, std::size_t frames) {
    float** buffers = vorbis_analysis_buffer(&analysis_, static_cast<int>(frames));
    for (std::size_t channel = 0; channel < channels.size(); ++channel) {
      std::copy_n(channels[channel].data() + start, frames, buffers[channel]);
    }
    encode(frames);
  }

  std::string finish() {
    encode(0);
    writePages(ogg_stream_flush);
    return std::move(bytes_);
  }

 private:
  void writeHeaders() {
    vorbis_comment comment;
    vorbis_comment_init(&comment);
    ogg_packet identity;
    ogg_packet comments;
    ogg_packet codebooks;
    vorbis_analysis_headerout(&analysis_, &comment, &identity, &comments, &codebooks);
    for (ogg_packet* packet : {&identity, &comments, &codebooks}) {
      ogg_stream_packetin(&stream_, packet);
    }
    vorbis_comment_clear(&comment);
    // The sound must start on a page of its own.
    writePages(ogg_stream_flush);
  }

  void encode(std::size_t frames) {
    vorbis_analysis_wrote(&analysis_, static_cast<int>(frames));
    while (vorbis_analysis_blockout(&analysis_, &block_) == 1) {
      ogg_packet packet;
      vorbis_analysis(&block_, &packet);
      ogg_stream_packetin(&stream_, &packet);
      writePages(ogg_stream_pageout);
    }
  }

  void writePages(int (*nextPage)(ogg_stream_state*, ogg_page*)) {
    for (ogg_page page; nextPage(&stream_, &page) != 0;) {
      bytes_.append(page.header, page.header + page.header_len);
      bytes_.append(page.body, page.body + page.body_len);
    }
  }

  vorbis_info info_{};
  vorbis_dsp_state analysis_{};
  vorbis_block block_{};
  ogg_stream_state stream_{};
  std::string bytes_;
};

std::size_t takeBytes(void* into, std::size_t size, std::size_t count, void* source) {
  std::string_view& rest = *static_cast<std::string_view*>(source);
  const std::size_t taken = rest.copy(static_cast<char*>(into), size * count);
  rest.remove_prefix(taken);
  return taken / size;
}

}  // namespace

std::string encodeWave(const std::vector<Samples>& channels) {
  std::string bytes;
  const auto put = [&bytes](std::size_t number, int width) {
    for (int byte = 0; byte < width; ++byte) {
      bytes.push_back(static_cast<char>(number >> (8 * byte)));
    }
  };
  const std::size_t frameBytes = 2 * channels.size();
  const std::size_t dataBytes = frameBytes * channels.front().size();
  bytes += "RIFF";
  put(36 + dataBytes, 4);
  bytes += "WAVEfmt ";
  put(16, 4);  // The size of this chunk.
  put(1, 2);   // Uncompressed.
  put(channels.size(), 2);
  put(sampleRate, 4);
  put(sampleRate * frameBytes, 4);
  put(frameBytes, 2);
  put(16, 2);  // Bits in a sample.
  bytes += "data";
  put(dataBytes, 4);
  for (std::size_t frame = 0; frame < channels.front().size(); ++frame) {
    for (const Samples& channel : channels) {
      put(static_cast<std::uint16_t>(static_cast<std::int16_t>(channel[frame] * 32767.0F)), 2);
    }
  }
  return bytes;
}

std::string encodeVorbis(const std::vector<Samples>& channels, float quality) {
  VorbisEncoder encoder{channels.size(), quality};
  const std::size_t frames = channels.front().size();
  for (std::size_t start = 0; start < frames; start += framesAtATime) {
    encoder.add(channels, start, std::min(framesAtATime, frames - start));
  }
  return encoder.finish();
}

Samples decodeVorbis(std::string_view bytes) {
  OggVorbis_File file;
  if (ov_open_callbacks(&bytes, &file, nullptr, 0, {.read_func = takeBytes}) != 0) {
    throw std::runtime_error{"libvorbis cannot read what it has encoded"};
  }
  Samples samples;
  float** channels = nullptr;
  for (long frames = 0; (frames = ov_read_float(&file, &channels, framesAtATime, nullptr)) > 0;) {
    samples.insert(samples.end(), channels[0], channels[0] + frames);
  }
  ov_clear(&file);
  return samples;
}

}  // namespace anabasis
