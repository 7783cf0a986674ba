#include "synth/Bake.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <string>

#include <nlohmann/json.hpp>

#include "data/JsonWriter.hpp"
#include "synth/Performance.hpp"
#include "synth/Synthesiser.hpp"

namespace anabasis {

namespace {

// A sharp sound is left quieter than its role asks rather than be driven further into the limiter.
constexpr float mostOverdrive = 1.8F;
constexpr float silence = 0.001F;

void writeFile(const std::filesystem::path& path, const std::string& bytes) {
  std::filesystem::create_directories(std::filesystem::absolute(path).parent_path());
  std::ofstream file{path, std::ios::binary};
  if (!(file << bytes << std::flush)) {
    throw DataError{Place::wholeFile(path.string()), "cannot write this file"};
  }
}

/// A 16-bit WAV file. The channels are of one length.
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

Samples renderAudibly(const RecipeBook& book, const std::string& name, const Recipe& recipe) {
  Samples dry = Synthesiser{book, Name{name}.hash()}.render(recipe);
  if (peakOf(dry) < silence) {
    throw DataError{recipe.place, "this recipe makes no sound"};
  }
  return dry;
}

Samples masterLoop(Samples samples, const Ambience& ambience) {
  ambience.room.reverberate(samples);
  removeRumble(samples);
  foldIntoLoop(samples, samplesIn(ambience.seconds));
  amplify(samples,
          gainOfDecibels(ambience.loudnessDecibels - loudnessOf(samples, ambience.seconds)));
  softLimit(samples, ambienceCeiling);
  return samples;
}

Samples master(Samples samples, const Role& role) {
  role.room.reverberate(samples);
  removeRumble(samples);
  const float shortfall = role.loudnessDecibels - loudnessOf(samples, effectWindowSeconds);
  amplify(samples,
          std::min(gainOfDecibels(shortfall), mostOverdrive * effectCeiling / peakOf(samples)));
  softLimit(samples, effectCeiling);
  samples.resize(lengthAbove(samples, silence) + samplesIn(0.01F));
  fadeEnds(samples, 0.0005F, 0.02F);
  return samples;
}

double toThreeDecimals(double number) {
  return std::nearbyint(number * 1000.0) / 1000.0;
}

nlohmann::ordered_json indexEntry(const Samples& samples, const Role& role) {
  const float peak = peakOf(samples);
  return {{"seconds", toThreeDecimals(secondsIn(samples.size()))},
          {"peak", toThreeDecimals(peak)},
          {"loudSeconds", toThreeDecimals(secondsIn(lengthAbove(samples, peak / 4.0F)))},
          {"vary", role.varySemitones},
          {"crowd", role.crowdLimit},
          {"duck", role.duckDecibels},
          {"everywhere", role.isHeardEverywhere}};
}

}  // namespace

void bakeEffects(const RecipeBook& book, const std::filesystem::path& folder) {
  nlohmann::ordered_json entries = nlohmann::ordered_json::object();
  for (const auto& [name, recipe] : book.all()) {
    if (!recipe.role) {
      continue;
    }
    const Samples samples = master(renderAudibly(book, name, recipe), *recipe.role);
    writeFile(folder / "sounds" / (name + ".wav"), encodeWave({samples}));
    entries[name] = indexEntry(samples, *recipe.role);
  }
  for (const auto& [name, ambience] : book.ambiences()) {
    const Samples loop = masterLoop(renderAudibly(book, name, ambience.recipe), ambience);
    writeFile(folder / "sounds" / ("ambience." + name + ".wav"), encodeWave({loop}));
  }
  const nlohmann::ordered_json index{{"format", 1}, {"sounds", entries}};
  writeFile(folder / "sound-index.json", dumpJson(index) + '\n');
}

void bakeMusic(const Value& document, const RecipeBook& book, const std::filesystem::path& file) {
  const Score score = readScore(document, book);
  std::vector<Samples> channels = perform(score, book);
  const float seconds = secondsIn(channels[0].size());
  const float loudness =
      std::max(loudnessOf(channels[0], seconds), loudnessOf(channels[1], seconds));
  for (Samples& channel : channels) {
    amplify(channel, gainOfDecibels(score.loudnessDecibels - loudness));
    softLimit(channel, musicCeiling);
  }
  writeFile(file, encodeWave(channels));
}

}  // namespace anabasis
