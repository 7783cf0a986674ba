#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include <gmock/gmock.h>

#if defined(__APPLE__)
#include <malloc/malloc.h>
#else
#include <malloc.h>
#endif

#include "components/health/HealthComponent.hpp"
#include "components/hero/HeroEvents.hpp"
#include "data/Json.hpp"
#include "support/Scenario.hpp"
#include "support/Soundness.hpp"

namespace anabasis {
namespace {

constexpr Ticks soakMinute = 60 * ticksPerSecond;

bool isExitSpawn(const Spawn& spawn) {
  return spawn.definition->identity.kind == Name{"exit"};
}

/// Random input gets nowhere, so the hero is also set down beside each thing in turn.
std::vector<Vec2> stopsIn(const Level& level) {
  std::vector<Vec2> stops;
  for (const Spawn& spawn : level.spawns) {
    const Box hero = Box::standingAt(spawn.foot, level.spawns.front().definition->size);
    const bool stands = level.map.at(spawn.foot - Vec2{0.0F, 0.5F}) != Tile::Empty;
    if (stands && !spawn.definition->has("gate") &&
        !level.map.touches(hero.grown(-0.01F), Tile::Solid)) {
      stops.push_back(spawn.foot);
    }
  }
  return stops;
}

/// A sanitizer's heap is invisible to this, and has a leak check of its own.
std::size_t heapInUse() {
#if defined(_WIN32)
  std::size_t bytes = 0;
  for (_HEAPINFO block{}; _heapwalk(&block) == _HEAPOK;) {
    bytes += block._useflag == _USEDENTRY ? block._size : 0;
  }
  return bytes;
#elif defined(__APPLE__)
  return mstats().bytes_used;
#else
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
#endif
}

class Soak : public testing::TestWithParam<std::string> {};

}  // namespace

TEST_P(Soak, AnHourOfRandomInputLeavesTheWorldSound) {
  Level level = shippedContent().loadLevel(GetParam());
  std::erase_if(level.spawns, isExitSpawn);
  for (Spawn& spawn : level.spawns) {
    // A duel would end with its champion.
    if (spawn.label == Name{"champion"}) {
      spawn.definition = shippedContent().amend(
          *spawn.definition, parseJson(R"({"mortality": {"immortal": true}})", "soak"));
    }
  }
  const std::vector<Vec2> stops = stopsIn(level);
  Simulation simulation{
      shippedContent(), level, {.difficulty = Difficulty::Hard, .respawns = true}};
  Scene& scene = simulation.scene();
  RandomPlayer player{1};
  Random dice{2};
  // The least in each third of the hour, because a fight that is under way takes memory of its own.
  std::array<std::size_t, 3> heap{SIZE_MAX, SIZE_MAX, SIZE_MAX};

  while (simulation.ticks() < 60 * soakMinute) {
    if (simulation.ticks() % (soakMinute / 4) == 0 && livingHero(scene) != nullptr) {
      restoreHero(*scene.hero(), stops.at(dice.next() % stops.size()));
    }
    simulation.tick(player.next());
    ASSERT_EQ(findNonFinite(scene) + findLeakedToken(scene) + findMisplaced(scene), "");
    if (simulation.ticks() % (soakMinute / 4) == 1) {
      std::size_t& least =
          heap.at(static_cast<std::size_t>(simulation.ticks() / (20 * soakMinute)));
      least = std::min(least, heapInUse());
    }
  }

  // One byte a tick would be more than this.
  EXPECT_LT(heap[2], heap[1] + 70'000);
}

INSTANTIATE_TEST_SUITE_P(, Soak, testing::ValuesIn(ContentFiles::shipped().namesIn("levels")),
                         [](const testing::TestParamInfo<std::string>& level) {
                           std::string name = level.param;
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

TEST(Soundness, NoticesACreatureInAWallOrOutsideTheMapAndANaN) {
  const Scenario scenario{Layout{.spawns = {spawn("hero", 5), spawn("skeleton", 30)}}};
  Entity& skeleton = scenario.entity("skeleton");

  skeleton.placeAt({30, 0.5F});
  EXPECT_THAT(findMisplaced(skeleton.scene()), testing::HasSubstr("inside a wall"));
  skeleton.placeAt({70, 3});
  EXPECT_THAT(findMisplaced(skeleton.scene()), testing::HasSubstr("outside the map"));
  skeleton.placeAt({std::nanf(""), 3});
  EXPECT_THAT(findNonFinite(skeleton.scene()), testing::HasSubstr("not finite"));
}

TEST(Soundness, NoticesATokenInTheHandsOfTheDead) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 5), spawn("skeleton", 6.5F)}}};
  scenario.runUntil(tokenChange("held"));
  EXPECT_EQ(findLeakedToken(scenario.hero().scene()), "");

  // Between ticks, so that it has not yet had the chance to let go.
  scenario.entity("skeleton").get<HealthComponent>().extend(-1000);

  EXPECT_THAT(findLeakedToken(scenario.hero().scene()), testing::HasSubstr("lost a token"));
}

}  // namespace anabasis
