#include <cstdlib>
#include <iostream>
#include <string>

#include <gtest/gtest.h>

#include "presentation/sound/SoundPlayer.hpp"

namespace anabasis {
namespace {

SoundInfo soundNamed(const std::string& name, int crowdLimit = 32) {
  return {.name = Name{name},
          .seconds = 1.0F,
          .peak = 0.7F,
          .loudSeconds = 0.5F,
          .crowdLimit = crowdLimit};
}

TEST(VoicePool, PlaysALoneSoundAtItsOwnLevel) {
  VoicePool pool;
  EXPECT_EQ(pool.gainOf(pool.start(soundNamed("hit"), 1.0F, 1.0F).value_or(1)), 1.0F);
}

TEST(VoicePool, PlaysOneOfTheSameSoundAtATimeAndOnlyAFewTogether) {
  VoicePool pool;
  int started = 0;
  for (int round = 0; round < 7; ++round) {
    started += pool.start(soundNamed("hit"), 1.0F, 1.0F) ? 1 : 0;
    EXPECT_FALSE(pool.start(soundNamed("hit"), 1.0F, 1.0F));
    pool.update(0.06F);
  }
  EXPECT_EQ(started, VoicePool::maxCopies);
}

TEST(VoicePool, AFarSoundDoesNotKeepOutANearOne) {
  VoicePool pool;
  EXPECT_FALSE(pool.start(soundNamed("hit"), gainAtDistance(30.0F), 1.0F));
  EXPECT_TRUE(pool.start(soundNamed("hit"), gainAtDistance(20.0F), 1.0F));
  EXPECT_TRUE(pool.start(soundNamed("hit"), gainAtDistance(2.0F), 1.0F));
}

TEST(VoicePool, ACrowdStaysInItsBudgetAndLeavesRoomForAWarning) {
  VoicePool pool;
  int started = 0;
  for (int index = 0; index < 100; ++index) {
    started += pool.start(soundNamed(std::to_string(index), 16), 1.0F, 1.0F) ? 1 : 0;
    EXPECT_LE(pool.combinedPeak(), VoicePool::peakBudget + 1e-5F);
  }
  EXPECT_EQ(started, 16);
  EXPECT_TRUE(pool.start(soundNamed("windup", 30), 1.0F, 1.0F));

  pool.update(2.0F);
  EXPECT_EQ(pool.combinedPeak(), 0.0F);
  EXPECT_EQ(pool.gainOf(pool.start(soundNamed("hit"), 1.0F, 1.0F).value_or(VoicePool::size - 1)),
            1.0F);
}

TEST(VoicePool, ASlowedSoundKeepsItsVoiceForLonger) {
  VoicePool pool;
  ASSERT_EQ(pool.start(soundNamed("hit"), 1.0F, 0.5F), 0U);
  pool.update(1.9F);
  EXPECT_TRUE(pool.isBusy(0));
  pool.update(0.2F);
  EXPECT_FALSE(pool.isBusy(0));
}

TEST(VoicePool, AsksForTheDeepestDuckOfTheSoundsThatAreLoud) {
  SoundInfo sting = soundNamed("sting");
  sting.duckDecibels = 18.0F;
  SoundInfo windup = soundNamed("windup");
  windup.duckDecibels = 4.0F;
  VoicePool pool;
  pool.start(soundNamed("hit"), 1.0F, 1.0F);
  EXPECT_EQ(pool.duckDecibels(), 0.0F);
  pool.start(sting, 1.0F, 1.0F);
  pool.update(0.3F);
  pool.start(windup, 0.5F, 1.0F);
  EXPECT_EQ(pool.duckDecibels(), 18.0F);
  pool.update(0.3F);
  EXPECT_EQ(pool.duckDecibels(), 2.0F) << "the sting only rings on, and the wind-up is far off";
  pool.update(0.3F);
  EXPECT_EQ(pool.duckDecibels(), 0.0F);
}

TEST(MusicFader, GivesWayAtOnceAndCreepsBack) {
  MusicFader fader;
  fader.choose("fight");
  fader.update(MusicFader::fadeSeconds);
  fader.setDip(6.0F);
  fader.update(0.06F);
  EXPECT_NEAR(fader.gainOf("fight"), 0.5F, 0.01F);
  fader.setDip(0.0F);
  fader.update(0.06F);
  EXPECT_NEAR(fader.gainOf("fight"), 0.54F, 0.02F);
  fader.update(1.0F);
  EXPECT_EQ(fader.gainOf("fight"), 1.0F);
}

TEST(MusicFader, CrossFadesAtEvenPowerAndTurnsBackWithoutAJump) {
  MusicFader fader;
  fader.choose("calm");
  fader.update(MusicFader::fadeSeconds);
  fader.choose("fight");
  fader.update(MusicFader::fadeSeconds / 4.0F);
  EXPECT_NEAR(fader.gainOf("fight"), 0.5F, 1e-5F);
  EXPECT_NEAR(fader.gainOf("calm") * fader.gainOf("calm"), 0.75F, 1e-5F);

  fader.choose("calm");
  EXPECT_NEAR(fader.gainOf("fight"), 0.5F, 1e-5F);
  fader.update(MusicFader::fadeSeconds);
  EXPECT_EQ(fader.gainOf("calm"), 1.0F);
  EXPECT_EQ(fader.gainOf("fight"), 0.0F);
}

TEST(MusicFader, DucksAndComesBack) {
  MusicFader fader;
  fader.choose("calm");
  fader.setDucked(true);
  fader.update(MusicFader::fadeSeconds);
  EXPECT_FLOAT_EQ(fader.gainOf("calm"), MusicFader::duckedGain);
  fader.setDucked(false);
  fader.update(MusicFader::duckSeconds);
  EXPECT_EQ(fader.gainOf("calm"), 1.0F);
}

/// OpenAL picks its driver once in a process, so each of these runs needs a process of its own.
[[noreturn]] void playAndExit(const char* driver) {
  setenv("ALSOFT_DRIVERS", driver, 1);
  {
    SoundPlayer player{ContentFiles::shipped(), std::cerr};
    for (const char* piece : {"dungeon", "boss", "no such piece", ""}) {
      player.playMusic(piece);
      player.playAmbience(piece == std::string{"boss"} ? Name{"forge"} : Name{piece});
      player.play("hit", "skeleton", -3.0F, 4.0F);
      player.play("no such cue");
      player.update(1.0F);
    }
  }
  std::_Exit(0);
}

TEST(SoundPlayerDeathTest, WarnsOnceWithoutADevice) {
  EXPECT_EXIT(playAndExit("absent"), testing::ExitedWithCode(0),
              "^warning: no sound device[a-z, ]*\n$");
}

TEST(SoundPlayerDeathTest, PrintsNothingWithADevice) {
  EXPECT_EXIT(playAndExit("null"), testing::ExitedWithCode(0), testing::Eq(""));
}

}  // namespace
}  // namespace anabasis
