#include <gmock/gmock.h>

#include "Trip.hpp"
#include "routes/model/FixtureTracker.hpp"
#include "routes/model/HeroModel.hpp"

namespace anabasis {
namespace {

using HeldKeys = std::vector<std::pair<Ticks, InputFrame>>;

/// The farthest that the model, never corrected, strays from the real hero.
float driftOfModel(const Layout& layout, const HeldKeys& keys) {
  Trip trip{layout, true};
  const routes::LevelModel levelModel{trip.simulation.level()};
  routes::FixtureTracker fixtures{levelModel};
  fixtures.observe(trip.simulation.view());
  routes::HeroModel model{
      .level = &levelModel, .fixtures = &fixtures, .airJumps = 1, .foot = levelModel.start};
  float drift = 0.0F;
  model.mayGlide = trip.simulation.view().hero.abilities.glides;
  trip.hold({});
  model.step({});
  for (const auto& [ticks, input] : keys) {
    for (Ticks tick = 0; tick < ticks; ++tick) {
      trip.hold(input);
      model.step(input);
      drift = std::max(drift, distance(model.foot, trip.foot()));
    }
  }
  EXPECT_GT(distance(trip.foot(), levelModel.start), 1.0F) << "the keys took him nowhere";
  return drift;
}

constexpr float toleratedDrift = 0.06F;

}  // namespace

TEST(HeroModel, RunsJumpsAndDashesAsTheHeroDoes) {
  using enum Button;
  const Layout flat{.spawns = {spawn("hero", 5)}};
  for (const Ticks held : {1, 4, 9, 15, 60}) {
    EXPECT_LT(driftOfModel(flat, {{10, {Right}}, {held, {Right, Jump}}, {50, {}}}), toleratedDrift);
  }
  EXPECT_LT(driftOfModel(flat, {{20, {Jump}}, {15, {Right, Dash}}, {9, {Left}}, {40, {}}}),
            toleratedDrift);
  EXPECT_LT(driftOfModel(flat, {{25, {Jump}}, {2, {}}, {70, {Right, Jump}}}), toleratedDrift);
}

TEST(HeroModel, RemembersAJumpThatIsPressedJustBeforeLanding) {
  using enum Button;
  // His jump in mid-air is spent first, and one of these presses comes just before he lands.
  for (Ticks wait = 20; wait < 44; wait += 3) {
    EXPECT_LT(
        driftOfModel({.spawns = {spawn("hero", 5)}},
                     {{9, {Right}}, {2, {Jump}}, {2, {}}, {2, {Jump}}, {wait, {}}, {30, {Jump}}}),
        toleratedDrift)
        << wait;
  }
}

TEST(HeroModel, IsSlowedAndTurnedByHisArmsAsTheHeroIs) {
  using enum Button;
  Random random{7};
  for (int round = 0; round < 20; ++round) {
    HeldKeys keys;
    for (int change = 0; change < 30; ++change) {
      InputFrame input{random.chance(0.7F) ? Right : Left};
      for (const Button button : {Attack, Shield, Dash}) {
        input.set(button, random.chance(0.3F));
      }
      keys.emplace_back(random.between(1, 12), input);
    }
    keys.emplace_back(120, InputFrame{Right});
    EXPECT_LT(driftOfModel({.map = hall(240), .spawns = {spawn("hero", 100)}}, keys),
              toleratedDrift)
        << round;
  }
}

TEST(HeroModel, GlidesAndIsCarriedAsTheHeroIs) {
  using enum Button;
  for (const char* current : {"belt", "wind", "gust", "updraught"}) {
    const Layout layout{.map = hall(60, 20),
                        .spawns = {spawn("hero", 20), spawn(current, 20)},
                        .more = R"("gifts": ["wings"])"};
    EXPECT_LT(driftOfModel(layout, {{20, {}}, {175, {Jump}}, {20, {Right, Jump}}, {70, {}}}),
              toleratedDrift)
        << current;
  }
}

TEST(HeroModel, MeetsWallsCeilingsPlatformsAndLaddersAsTheHeroDoes) {
  using enum Button;
  const Layout room{.map = {"...........", "###........", "......===H.", ".........H.",
                            ".@.......H.", "###########"}};

  EXPECT_LT(driftOfModel(room, {{30, {Jump}}, {90, {Right}}}), toleratedDrift);
  EXPECT_LT(
      driftOfModel(
          room,
          {{53, {Right}}, {8, {}}, {40, {Up}}, {14, {Left}}, {8, {}}, {1, {Down, Jump}}, {30, {}}}),
      toleratedDrift);
}

TEST(HeroModel, RidesALiftAndFallsThroughACloudAsTheHeroDoes) {
  const Layout lift{.spawns = {spawn("hero", 5, 3.5F),
                               spawn("lift", 5, 3, R"("with": {"lift": {"travel": [6, 4]}})")}};
  const Layout cloud{.spawns = {spawn("hero", 5, 6), spawn("cloud", 5, 4)}};

  EXPECT_LT(driftOfModel(lift, {{330, {}}}), toleratedDrift);
  EXPECT_LT(driftOfModel(cloud, {{90, {}}}), toleratedDrift);
}

}  // namespace anabasis
