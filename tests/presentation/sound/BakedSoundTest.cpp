#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <stdexcept>
#include <string>

#include <gtest/gtest.h>

#include "data/ContentFiles.hpp"
#include "presentation/sound/LoopReader.hpp"
#include "presentation/sound/SoundFiles.hpp"
#include "presentation/sound/SoundIndex.hpp"
#include "presentation/sound/SoundPlayer.hpp"
#include "synth/Bake.hpp"

namespace anabasis {
namespace {

std::vector<Samples> channelsIn(const std::vector<std::int16_t>& numbers, std::size_t count) {
  std::vector<Samples> channels(count);
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    channels[index % count].push_back(static_cast<float>(numbers[index]) / 32768.0F);
  }
  return channels;
}

void expectNoSeam(const Samples& loop) {
  float sharpestBend = 0.0F;
  for (std::size_t at = loop.size() - 400; at < loop.size(); ++at) {
    sharpestBend = std::max(sharpestBend, std::abs(loop[at] - 2.0F * loop[at - 1] + loop[at - 2]));
  }
  EXPECT_LE(std::abs(loop[0] - 2.0F * loop.back() + loop[loop.size() - 2]), sharpestBend);
}

float meanLoudnessOf(const Samples& samples) {
  return loudnessOf(samples, secondsIn(samples.size()));
}

class BakedSound : public testing::Test {
 protected:
  /// One lap of a loop as it is played, from one seam to the next.
  std::vector<Samples> channelsOf(const std::string& name) const {
    LoopReader loop{findSound(files, name).value()};
    std::vector<std::int16_t> numbers(loop.lapSamples());
    // The second lap differs from the first only in its seam.
    if (!loop.isOpen() || !loop.read(numbers) ||
        !loop.read(std::span{numbers}.first(vorbisLoopOverlap * loop.channels()))) {
      throw std::runtime_error{"cannot read " + name};
    }
    return channelsIn(numbers, loop.channels());
  }

  Samples effect(std::string_view name) const {
    return channelsIn(readEffect(findSound(files, "sounds/" + std::string{name}).value()).samples,
                      1)
        .front();
  }
  /// What an effect or an ambience loses on its way to each speaker. OpenAL shares one channel
  /// between the two, but plays music as it is.
  static float effectsDecibels() {
    constexpr float centrePanDecibels = -4.6F;
    return centrePanDecibels + 20.0F * std::log10(SoundPlayer::effectsHeadroom);
  }
  float loudness(std::string_view name) const {
    return loudnessOf(effect(name), effectWindowSeconds) + effectsDecibels();
  }
  /// Its loudness, and how far it pushes the music down.
  float prominence(const std::string& name) const {
    return loudness(name) + index.find(Name{name})->duckDecibels;
  }
  Samples music(const std::string& piece) const { return channelsOf("music/" + piece).front(); }
  bool has(const std::string& name) const { return index.find(Name{name}) != nullptr; }

  ContentFiles files = ContentFiles::shipped();
  SoundIndex index{files.read(SoundIndex::file)};
  std::vector<std::string> pieces = files.namesIn("music");
  std::vector<std::string> ambiences =
      wordsOf("drips mine fire wails river cicadas forge wind storm hall birds");
  std::map<std::string, float> windupSeconds{
      {"sword", 0.5F},     {"glare", 0.5F},     {"heave", 0.5F},     {"arrow", 0.7F},
      {"axe", 0.6F},       {"charge", 0.8F},    {"stomp", 0.6F},     {"laser", 0.8F},
      {"rock", 1.1F},      {"bite", 0.6F},      {"gaze", 1.0F},      {"maul", 0.5F},
      {"blade", 0.5F},     {"lightning", 1.0F}, {"swoop", 0.5F},     {"feather", 0.7F},
      {"trample", 0.6F},   {"potion", 0.6F},    {"headbutt", 0.5F},  {"ray", 0.8F},
      {"flail", 0.6F},     {"gore", 0.5F},      {"jab", 0.5F},       {"frenzy", 0.4F},
      {"bash", 0.6F},      {"pike", 0.6F},      {"skewer", 0.4F},    {"pounce", 0.4F},
      {"hornToss", 0.45F}, {"hoofQuake", 0.7F}, {"lowAxe", 0.6F},    {"queenDive", 0.7F},
      {"queenFan", 0.7F},  {"queenSkim", 0.7F}, {"queenGust", 0.8F}, {"zeusCut", 0.6F},
      {"zeusLunge", 0.6F}, {"zeusSlam", 0.7F},  {"skyCut", 0.45F},   {"zeusHurl", 0.6F},
      {"scourge", 0.9F},   {"tempest", 1.1F}};
};

TEST_F(BakedSound, ADetailPicksItsOwnEffectAndOtherwiseTheCues) {
  EXPECT_EQ(index.find("hit", "skeleton")->name.text(), "hit.skeleton");
  EXPECT_EQ(index.find("hit", "nobody")->name.text(), "hit");
  EXPECT_EQ(index.find("hit")->name.text(), "hit");
  EXPECT_EQ(index.find("hi", "skeleton"), nullptr);
  EXPECT_EQ(index.find(""), nullptr);
}

TEST_F(BakedSound, AllOfItIsVorbisAndFitsInNineMegabytes) {
  std::uintmax_t bytes = std::filesystem::file_size(files.locate(SoundIndex::file));
  for (const std::string folder : {"sounds/", "music/"}) {
    for (const std::string& name : soundsIn(files, folder)) {
      const std::filesystem::path file = findSound(files, folder + name).value();
      EXPECT_EQ(file.extension(), ".ogg") << file;
      bytes += std::filesystem::file_size(file);
    }
  }
  EXPECT_GT(bytes, 5'000'000U);
  EXPECT_LE(bytes, 9'000'000U);
}

TEST_F(BakedSound, EveryCueHasAnEffect) {
  for (const std::string& cue : wordsOf(
           "step jump land dash climb thrust thrust.heavy throw bounce shieldUp block parry hurt "
           "hit death death.hero notice step.minotaur step.cyclops daze hazard respawn checkpoint "
           "exit secret pickup pickup.coin pickup.nectar pickup.scroll pickup.regeneration_potion "
           "death.urn hit.urn gateOpen gateClose crumble lever victory refuse menuMove menuChoose "
           "pause windup strike impact impact.arrow impact.rock impact.javelin impact.feather "
           "impact.potion impact.lightning petrify unpetrify poison heal drink aegis buy shopOpen "
           "shopClose talk provoked quest phase stolen clank shieldBreak guardBreak vanish "
           "reappear chainSnap bossEntrance bossDefeat impact.rubble impact.shard impact.fireball "
           "impact.flame impact.gust impact.slag impact.thunderbolt")) {
    EXPECT_TRUE(has(cue)) << cue;
  }
  for (const auto& attack : windupSeconds) {
    EXPECT_TRUE(has("strike." + attack.first)) << attack.first;
  }
}

TEST_F(BakedSound, EveryMechanismAndGiftHasAnEffect) {
  for (const std::string& cue : wordsOf(
           "switch switch.switch_lever switch.plate switch.target switchTick switchBack wallBreak "
           "chainCut looseRoll crush reflect riposte maskBreak glide gust floodRise giftAppear "
           "gift "
           "impact.reflection impact.fire_javelin impact.thrust_wave")) {
    EXPECT_TRUE(has(cue)) << cue;
  }
  for (const std::string& body : wordsOf("cage pendulum boulder column amphora")) {
    for (const char* cue : {"looseStruck.", "looseLand.", "looseBreak."}) {
      EXPECT_TRUE(has(cue + body)) << cue << body;
    }
  }
}

TEST_F(BakedSound, EveryFigureHasItsOwnVoice) {
  for (const std::string& figure :
       wordsOf("skeleton ranged_skeleton minotaur cyclops centaur medusa cerberus zeus harpy "
               "ranged_harpy hermes wizard philosopher satyr spartos shade talos bronze_boar "
               "shield_bearer pikeman hound champion_minotaur")) {
    for (const char* cue : {"notice.", "hit.", "death.", "talk.", "provoked."}) {
      EXPECT_TRUE(has(cue + figure)) << cue << figure;
    }
  }
}

TEST_F(BakedSound, NoEffectClipsOrClicksOrStartsLate) {
  for (const SoundInfo& sound : index.all()) {
    SCOPED_TRACE(sound.name.text());
    const Samples samples = effect(sound.name.text());
    const std::span all{samples};
    EXPECT_LE(peakOf(all), effectCeiling);
    EXPECT_NEAR(peakOf(all), sound.peak, 0.002F);
    EXPECT_LT(peakOf(all.first(2)), 0.002F);
    EXPECT_LT(peakOf(all.last(32)), 0.0005F);
    EXPECT_GT(peakOf(all.first(samplesIn(0.04F))), sound.peak / 16.0F);
  }
}

TEST_F(BakedSound, AWindupIsHeardAtOnceAndLastsUntilItsAttackLands) {
  for (const auto& [attack, seconds] : windupSeconds) {
    Samples samples = effect("windup." + attack);
    EXPECT_NEAR(secondsIn(lengthAbove(samples, peakOf(samples) / 4.0F)), seconds, 0.06F) << attack;
    samples.resize(samplesIn(effectWindowSeconds));
    EXPECT_GT(loudnessOf(samples, effectWindowSeconds), -20.0F) << attack;
  }
}

TEST_F(BakedSound, WarningsStandAboveTheMusicAndStepsBelowIt) {
  float quietestWarning = prominence("hurt");
  for (const auto& attack : windupSeconds) {
    quietestWarning = std::min(quietestWarning, prominence("windup." + attack.first));
  }
  for (const std::string& piece : pieces) {
    const float loudestSecond = loudnessOf(music(piece), 1.0F);
    EXPECT_GT(quietestWarning, loudestSecond + 6.0F) << piece;
    EXPECT_LT(loudness("step"), loudestSecond - 4.0F) << piece;
  }
}

TEST_F(BakedSound, TheMusicLiesALittleUnderTheHits) {
  const float hit = loudness("hit");
  for (const std::string& piece : pieces) {
    const float mean = meanLoudnessOf(music(piece));
    EXPECT_LT(mean, hit - 2.0F) << piece;
    EXPECT_GT(mean, hit - 7.0F) << piece;
  }
}

TEST_F(BakedSound, AStingTakesTheMusicsPlaceAndAChampionsIsTheGrander) {
  const float fight = loudnessOf(music("boss"), 1.0F);
  for (const char* name : {"victory", "victory.champion", "gift"}) {
    SCOPED_TRACE(name);
    const SoundInfo& sting = *index.find(Name{name});
    EXPECT_GT(prominence(name), fight + 15.0F);
    EXPECT_GT(sting.loudSeconds, 1.5F);
    EXPECT_EQ(sting.varySemitones, 0.0F) << "stings overlap, so they must stay in tune";
    EXPECT_EQ(sting.crowdLimit, static_cast<int>(VoicePool::size));
    EXPECT_TRUE(sting.isHeardEverywhere);
  }
  EXPECT_GT(index.find("victory", "champion")->loudSeconds,
            1.5F * index.find("victory")->loudSeconds);
  EXPECT_GT(loudness("victory.champion"), loudness("victory"));
}

TEST_F(BakedSound, EveryAmbienceIsAShortMonoLoopWithNoSeam) {
  for (const std::string& name : ambiences) {
    SCOPED_TRACE(name);
    const std::vector<Samples> channels = channelsOf("sounds/ambience." + name);
    ASSERT_EQ(channels.size(), 1U);
    const Samples& loop = channels.front();
    EXPECT_NEAR(secondsIn(loop.size()), 13.0F, 3.01F);
    EXPECT_LE(peakOf(loop), ambienceCeiling);
    expectNoSeam(loop);

    // A steady layer that faded out and in again would leave a hole there.
    const auto stretch = static_cast<std::ptrdiff_t>(samplesIn(0.1F));
    float quietest = 0.0F;
    for (auto at = loop.begin() + 5 * stretch; loop.end() - at > 5 * stretch; at += stretch) {
      quietest = std::min(quietest, meanLoudnessOf({at, at + stretch}));
    }
    EXPECT_GT(meanLoudnessOf({loop.begin(), loop.begin() + stretch}), quietest - 2.0F);
    EXPECT_GT(meanLoudnessOf({loop.end() - stretch, loop.end()}), quietest - 2.0F);
  }
}

TEST_F(BakedSound, AnAmbienceLiesWellUnderTheMusic) {
  const float calm = meanLoudnessOf(music("dungeon"));
  for (const std::string& name : ambiences) {
    const Samples loop = effect("ambience." + name);
    EXPECT_NEAR(meanLoudnessOf(loop) + effectsDecibels(), calm - 12.0F, 4.0F) << name;
    EXPECT_LT(loudness("ambience." + name), loudness("hit") - 5.0F) << name;
  }
}

TEST_F(BakedSound, ATheftIsHeardInACrowdedFight) {
  EXPECT_GT(loudness("stolen"), loudness("hit"));
  EXPECT_GE(index.find("stolen")->crowdLimit, index.find("windup")->crowdLimit);
}

TEST_F(BakedSound, EveryPieceIsALongLoopWithNoSeam) {
  ASSERT_GE(pieces.size(), 5U);
  for (const std::string& piece : pieces) {
    SCOPED_TRACE(piece);
    for (const Samples& channel : channelsOf("music/" + piece)) {
      EXPECT_GE(secondsIn(channel.size()), 45.0F);
      EXPECT_LE(peakOf(channel), musicCeiling);
      expectNoSeam(channel);
    }
  }
}

}  // namespace
}  // namespace anabasis
