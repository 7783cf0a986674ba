#include "synth/Bake.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <string>

#include <nlohmann/json.hpp>

#include "data/JsonWriter.hpp"
#include "presentation/sound/SoundFiles.hpp"
#include "synth/Encoding.hpp"
#include "synth/Performance.hpp"
#include "synth/Synthesiser.hpp"

namespace anabasis {

namespace {

// A sharp sound is left quieter than its role asks rather than be driven further into the limiter.
constexpr float mostOverdrive = 1.8F;
constexpr float silence = 0.001F;
// The most that keeps all of the game's sound within 9 MB.
constexpr float vorbisQuality = -0.095F;
// Vorbis raises a peak by up to a quarter, so a loop is limited well below its ceiling.
constexpr float vorbisOvershoot = 1.3F;

void writeFile(const std::filesystem::path& path, const std::string& bytes) {
  std::filesystem::create_directories(std::filesystem::absolute(path).parent_path());
  std::ofstream file{path, std::ios::binary};
  if (!(file << bytes << std::flush)) {
    throw DataError{Place::wholeFile(path.string()), "cannot write this file"};
  }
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

/// Leaves in `samples` what a player will get from the file.
std::string encodeEffect(Samples& samples, SoundFormat format) {
  if (format == SoundFormat::Wave) {
    return encodeWave({samples});
  }
  while (true) {
    std::string bytes = encodeVorbis({samples}, vorbisQuality);
    Samples decoded = decodeVorbis(bytes);
    if (peakOf(decoded) < effectCeiling) {
      samples = std::move(decoded);
      return bytes;
    }
    // Rounding the peaks off further costs less loudness than turning it all down.
    softLimit(samples, peakOf(samples) * effectCeiling / peakOf(decoded));
  }
}

std::string encodeLoop(std::vector<Samples> channels, float ceiling, SoundFormat format) {
  for (Samples& channel : channels) {
    softLimit(channel, format == SoundFormat::Wave ? ceiling : ceiling / vorbisOvershoot);
  }
  if (format == SoundFormat::Wave) {
    return encodeWave(channels);
  }
  for (Samples& channel : channels) {
    for (std::size_t frame = 0; frame < vorbisLoopOverlap; ++frame) {
      channel.push_back(channel[frame]);
    }
  }
  return encodeVorbis(channels, vorbisQuality);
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

void bakeEffects(const RecipeBook& book, const std::filesystem::path& folder, SoundFormat format) {
  bakeChosenEffects(book, folder, format, [](const std::string&, const Recipe&) { return true; });
}

void bakeChosenEffects(const RecipeBook& book, const std::filesystem::path& folder,
                       SoundFormat format, const EffectChoice& isWanted) {
  const auto fileOf = [&](std::string name) {
    return folder / "sounds" /
           name.append(format == SoundFormat::Wave ? waveExtension : vorbisExtension);
  };
  nlohmann::ordered_json entries = nlohmann::ordered_json::object();
  for (const auto& [name, recipe] : book.all()) {
    if (!recipe.role || !isWanted(name, recipe)) {
      continue;
    }
    Samples samples = master(renderAudibly(book, name, recipe), *recipe.role);
    writeFile(fileOf(name), encodeEffect(samples, format));
    entries[name] = indexEntry(samples, *recipe.role);
  }
  for (const auto& [name, ambience] : book.ambiences()) {
    const std::string sound = "ambience." + name;
    if (!isWanted(sound, ambience.recipe)) {
      continue;
    }
    const Samples loop = masterLoop(renderAudibly(book, name, ambience.recipe), ambience);
    writeFile(fileOf(sound), encodeLoop({loop}, ambienceCeiling, format));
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
  }
  const auto format = file.extension() == vorbisExtension ? SoundFormat::Vorbis : SoundFormat::Wave;
  writeFile(file, encodeLoop(std::move(channels), musicCeiling, format));
}

}  // namespace anabasis
