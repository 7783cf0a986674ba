#include <gmock/gmock.h>

#include "data/Json.hpp"
#include "support/TemporaryFolder.hpp"
#include "world/save/ChallengeRecords.hpp"

namespace anabasis {
namespace {

TEST(Medals, EachAsksForOneThing) {
  using enum Medal;
  const auto won = [](const Tally& tally) { return ChallengeRecord::of(tally, 600).medals; };
  EXPECT_EQ(won({.ticks = 600, .secretsFound = 2, .secrets = 2}),
            (std::set{Speed, Unhurt, Secrets}));
  EXPECT_EQ(won({.ticks = 601, .secretsFound = 2, .secrets = 2}), (std::set{Unhurt, Secrets}));
  EXPECT_EQ(won({.ticks = 600, .secretsFound = 1, .secrets = 2}), (std::set{Speed, Unhurt}));
  EXPECT_EQ(won({.ticks = 600, .damage = 1}), std::set{Speed});
  EXPECT_EQ(won({.ticks = 600, .deaths = 1}), std::set{Speed});
}

TEST(ChallengeRecords, KeepTheShortestTimeAndEveryMedalEverWon) {
  const TemporaryFolder home;
  const std::filesystem::path file = home.path() / "new folder/records.json";
  const RecordKey key{.challenge = "dungeon"};

  EXPECT_TRUE(addRecord(file, key, {900, {Medal::Secrets}}));
  EXPECT_TRUE(addRecord(file, key, {500, {Medal::Speed}}));
  EXPECT_FALSE(addRecord(file, key, {700, {Medal::Unhurt}}));

  EXPECT_EQ(loadRecords(file),
            (ChallengeRecords{{key, {500, {Medal::Speed, Medal::Unhurt, Medal::Secrets}}}}));
}

TEST(ChallengeRecords, ModsDifficultiesAndAssistedRunsAreKeptApart) {
  const TemporaryFolder home;
  const std::filesystem::path file = home.path() / "records.json";
  const ChallengeRecords runs{{{"", "dungeon", Difficulty::Normal, false}, {4}},
                              {{"", "dungeon", Difficulty::Normal, true}, {3}},
                              {{"", "dungeon", Difficulty::Hard, false}, {2}},
                              {{"Ἅιδης \"2\"", "dungeon", Difficulty::Normal, false}, {1}}};
  for (const auto& [key, run] : runs) {
    addRecord(file, key, run);
  }
  EXPECT_EQ(loadRecords(file), runs);
}

TEST(ChallengeRecords, ADamagedOrNewerFileIsNeverOverwritten) {
  for (const char* text : {R"({"format": 1, "records": [{"challenge": )", R"({"format": 2})"}) {
    const TemporaryFolder home;
    const std::string file = home.write("records.json", text);
    EXPECT_THAT([&] { addRecord(file, {.challenge = "dungeon"}, {1}); },
                testing::ThrowsMessage<DataError>(testing::HasSubstr("records.json:1:")));
    EXPECT_EQ(readWholeFile(file), text);
  }
}

}  // namespace
}  // namespace anabasis
