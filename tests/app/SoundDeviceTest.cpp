#include <algorithm>
#include <cmath>
#include <cstring>

#include "app/WindowTest.hpp"

namespace anabasis {
namespace {

/// The loudest sample of a WAV file of 32-bit floats, which can hold what a speaker would clip.
float peakOfMix(const std::string& wave) {
  float peak = 0.0F;
  for (std::size_t at = wave.find("data") + 8; at + sizeof(float) <= wave.size();
       at += sizeof(float)) {
    float sample = 0.0F;
    std::memcpy(&sample, wave.data() + at, sizeof sample);
    peak = std::max(peak, std::abs(sample));
  }
  return peak;
}

/// OpenAL's settings for writing the mix, unlimited, to a file.
std::string recordingSettings(const std::string& wave) {
  return "[general]\nchannels = stereo\nsample-type = float32\noutput-limiter = "
         "false\n[wave]\nfile = " +
         wave + "\n";
}

TEST_F(WindowTest, WithNoSoundDeviceItWarnsOnceAndPlaysOn) {
  // This driver has no device until it is given a file.
  setVariable("ALSOFT_DRIVERS", "wave");
  setVariable("ALSOFT_CONF", folder().write("alsoft.conf", "[wave]\nfile =\n"));
  const auto game = startGame({"--level", writeHall(R"({"kind": "skeleton", "x": 5.5, "y": 3})"),
                               "--ticks", "90", "--trace"});
  ASSERT_EQ(game->awaitExit(), 0);
  EXPECT_THAT(game->output(), testing::HasSubstr(R"("event":"damage")"));
  EXPECT_EQ(game->errors(), "warning: no sound device, so the game will be silent\n");
}

TEST_F(WindowTest, TheMixOfAFightIsHeardDoesNotClipAndFollowsTheVolumes) {
  setVariable("ALSOFT_DRIVERS", "wave");
  setVariable("ALSOFT_CONF", folder().write("alsoft.conf", recordingSettings(file("mix.wav"))));
  const std::string mashing = folder().write("in.json", R"({"format": 1, "repeatEvery": 12,
      "inputs": [{"tick": 0, "hold": ["attack"]}, {"tick": 6, "hold": []}]})");
  const std::string crowd = writeHall(R"({"kind": "skeleton", "x": 2, "y": 3},
      {"kind": "skeleton", "x": 6, "y": 3}, {"kind": "spartos", "x": 7, "y": 3},
      {"kind": "minotaur", "x": 10, "y": 3}, {"kind": "cyclops", "x": 11, "y": 3},
      {"kind": "ranged_skeleton", "x": 12, "y": 3}, {"kind": "harpy", "x": 6, "y": 7})");
  const auto peakWith = [&](const std::string& settings, const std::string& ticks) {
    writeSettings(settings);
    const auto game = startGame(
        {"--level", crowd, "--no-tokens", "--input", mashing, "--ticks", ticks, "--trace"});
    EXPECT_EQ(game->awaitExit(), 0) << game->errors();
    EXPECT_THAT(game->output(), testing::HasSubstr(R"("phase":"strike")"));
    const float peak = peakOfMix(readWholeFile(file("mix.wav")));
    RecordProperty("peak" + ticks, std::to_string(peak));
    return peak;
  };
  const float whole = peakWith("", "360");
  EXPECT_GT(whole, 0.1F);
  EXPECT_LT(whole, 1.0F);
  EXPECT_GT(peakWith(R"("musicVolume": 0)", "120"), 0.05F);
  EXPECT_LT(peakWith(R"("masterVolume": 0)", "90"), 0.001F);
}

TEST_F(WindowTest, TheAmbienceIsThatOfTheHerosRoomAndFollowsTheEffectsVolume) {
  setVariable("ALSOFT_DRIVERS", "wave");
  setVariable("ALSOFT_CONF", folder().write("alsoft.conf", recordingSettings(file("mix.wav"))));
  folder().write("content/regions/bare.json",
                 R"({"format": 1, "inherits": "skies", "ambience": null})");
  folder().write("content/regions/bank.json",
                 R"({"format": 1, "inherits": "skies", "ambience": "river"})");
  const auto peakWith = [&](const std::string& settings, const std::string& heroX) {
    writeSettings(settings);
    const std::string level =
        folder().write("bank.json", R"({"format": 1, "region": "bare", "music": "skies",
        "map": ["............", "............", "............", "############"],
        "rooms": [{"id": "bank", "from": [6, 1], "to": [12, 4], "region": "bank"}],
        "spawns": [{"kind": "hero", "y": 1, "x": )" +
                                        heroX + "}]}");
    const auto game = startGame({"--content", file("content"), "--level", level, "--ticks", "120"});
    EXPECT_EQ(game->awaitExit(), 0) << game->errors();
    return peakOfMix(readWholeFile(file("mix.wav")));
  };
  EXPECT_GT(peakWith(R"("musicVolume": 0)", "9"), 0.01F);
  EXPECT_LT(peakWith(R"("musicVolume": 0)", "2"), 0.001F);
  EXPECT_LT(peakWith(R"("musicVolume": 0, "effectsVolume": 0)", "9"), 0.001F);
}

}  // namespace
}  // namespace anabasis
