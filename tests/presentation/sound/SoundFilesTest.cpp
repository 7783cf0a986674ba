#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "data/Json.hpp"
#include "presentation/sound/LoopReader.hpp"
#include "presentation/sound/SoundFiles.hpp"
#include "support/TemporaryFolder.hpp"
#include "synth/Bake.hpp"
#include "synth/Encoding.hpp"

namespace anabasis {
namespace {

using Numbers = std::vector<std::int16_t>;

Numbers nextOf(LoopReader& loop, std::size_t count) {
  Numbers numbers(count);
  EXPECT_TRUE(loop.read(numbers));
  return numbers;
}

int sharpestBendIn(std::span<const std::int16_t> numbers) {
  int sharpest = 0;
  for (std::size_t at = 2; at < numbers.size(); ++at) {
    sharpest = std::max(sharpest, std::abs(numbers[at] - 2 * numbers[at - 1] + numbers[at - 2]));
  }
  return sharpest;
}

/// A low drone, in which any step stands out.
RecipeBook droneBook() {
  return RecipeBook{
      {parseJson(R"({"format": 1, "ambiences": {"drone": {"seconds": 2, "loudness": -24,
      "layers": [{"partials": [[1, 1], [1.5, 0.5]], "hz": 211, "seconds": 2.5, "attack": 0.4,
                  "release": 0.4}]}}})",
                 "drone.json")}};
}

TEST(SoundFiles, AModsWaveOrVorbisFileReplacesTheGames) {
  const TemporaryFolder mod;
  const Samples blip(100, 0.5F);
  const std::string wave = mod.write("sounds/hit.wav", encodeWave({blip}));
  const std::string vorbis = mod.write("music/title.ogg", encodeVorbis({blip}, 0.0F));
  const ContentFiles files = ContentFiles::shipped(mod.path());

  EXPECT_TRUE(std::filesystem::equivalent(findSound(files, "sounds/hit").value(), wave));
  EXPECT_TRUE(std::filesystem::equivalent(findSound(files, "music/title").value(), vorbis));
  EXPECT_EQ(findSound(files, "music/boss"), findSound(ContentFiles::shipped(), "music/boss"));
  EXPECT_EQ(findSound(files, "music/none"), std::nullopt);
  EXPECT_EQ(soundsIn(files, "sounds"), soundsIn(ContentFiles::shipped(), "sounds"));
  EXPECT_EQ(readEffect(wave).samples, Numbers(100, 16383));
}

TEST(SoundFiles, AnEffectOfManyChannelsIsMixedDownAndABrokenOneIsEmpty) {
  const TemporaryFolder mod;
  const Samples loud(3, 0.5F);
  const Samples none(3, 0.0F);
  EXPECT_EQ(readEffect(mod.write("a.wav", encodeWave({loud, none}))).channels, 2U);
  EXPECT_EQ(readEffect(mod.write("b.wav", encodeWave({loud, none, none, none}))).samples,
            Numbers(3, 4095));
  EXPECT_TRUE(readEffect(mod.write("c.ogg", "OggS, and no more")).samples.empty());
  EXPECT_FALSE(LoopReader{mod.path() / "c.ogg"}.isOpen());
}

TEST(SoundFiles, AWaveLoopRepeatsSampleForSampleEvenIfItWasCutShort) {
  const TemporaryFolder mod;
  const std::string wave = encodeWave({{0.25F, 0.5F, -0.5F}});
  LoopReader whole{mod.write("a.wav", wave)};
  EXPECT_EQ(nextOf(whole, 7), (Numbers{8191, 16383, -16383, 8191, 16383, -16383, 8191}));
  LoopReader cut{mod.write("b.wav", wave.substr(0, wave.size() - 2))};
  EXPECT_EQ(nextOf(cut, 5), (Numbers{8191, 16383, 8191, 16383, 8191}));
  Numbers unused(1);
  EXPECT_FALSE(LoopReader{mod.write("c.wav", wave.substr(0, wave.size() - 6))}.read(unused));
}

TEST(SoundFiles, AVorbisLoopKeepsItsLengthAndBendsNoMoreAtItsSeamThanElsewhere) {
  const TemporaryFolder mod;
  bakeEffects(droneBook(), mod.path());
  bakeEffects(droneBook(), mod.path(), SoundFormat::Vorbis);
  LoopReader loop{mod.path() / "sounds/ambience.drone.ogg"};
  const std::size_t lap = LoopReader{mod.path() / "sounds/ambience.drone.wav"}.lapSamples();
  ASSERT_EQ(loop.lapSamples(), lap);

  const Numbers played = nextOf(loop, 3 * lap);
  const std::span all{played};
  const int elsewhere = sharpestBendIn(all.subspan(1000, lap - 2000));
  EXPECT_LE(sharpestBendIn(all.subspan(lap - 1000, 2000)), elsewhere);
  EXPECT_TRUE(std::ranges::equal(all.subspan(lap, lap), all.last(lap)));
  // Joined end to end, it would click.
  EXPECT_GT(sharpestBendIn(Numbers{played[lap - 2], played[lap - 1], played[0], played[1]}),
            elsewhere);
}

}  // namespace
}  // namespace anabasis
