#include <string>

#include <gtest/gtest.h>

#include "data/ContentFiles.hpp"
#include "data/Fields.hpp"
#include "presentation/sound/SoundIndex.hpp"

namespace anabasis {
namespace {

TEST(HazardSound, EachTimedHazardHasItsOwnEffectsAndWarnsUntilItStrikes) {
  const ContentFiles files = ContentFiles::shipped();
  const SoundIndex index{files.read(SoundIndex::file)};
  int hazards = 0;
  for (const std::string& kind : files.namesIn("objects")) {
    const Value object = files.read("objects/" + kind + ".json");
    const Value* hazard = nullptr;
    for (const char* part : {"hazard", "beamTrap", "storm"}) {
      hazard = hazard != nullptr ? hazard : object.find(part);
    }
    if (hazard == nullptr) {
      continue;
    }
    ++hazards;
    const std::string sprite{Fields{object}.required("sprite").text()};
    const SoundInfo* warning = index.find(Name{"hazardWarning." + sprite});
    ASSERT_NE(warning, nullptr) << kind;
    EXPECT_NEAR(warning->loudSeconds, Fields{*hazard}.required("warning").number(), 0.1F) << kind;
    EXPECT_NE(index.find(Name{"hazardStrike." + sprite}), nullptr) << kind;
  }
  EXPECT_GE(hazards, 6);
}

}  // namespace
}  // namespace anabasis
