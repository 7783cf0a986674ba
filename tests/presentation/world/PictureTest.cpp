#include <filesystem>
#include <fstream>
#include <sstream>

#include <gmock/gmock.h>
#include <unistd.h>

#include "DrawnExtent.hpp"
#include "presentation/world/ActorVisuals.hpp"
#include "presentation/world/HazardPainter.hpp"
#include "presentation/world/ObjectPainter.hpp"
#include "presentation/world/Particles.hpp"
#include "presentation/world/RangeBands.hpp"
#include "presentation/world/StatusIcons.hpp"
#include "presentation/world/Strikes.hpp"
#include "presentation/world/WindUps.hpp"
#include "presentation/world/WorldPicture.hpp"

namespace anabasis {
namespace {

std::vector<sf::Vector2f> outlineOf(const Warning& warning) {
  SpriteBatch batch;
  Pen pen{batch};
  (warning.striking ? drawStrike : drawWindUp)(pen, warning, Facing::Right, 0.0F);
  std::vector<sf::Vector2f> points;
  for (const sf::Vertex& vertex : batch.vertices()) {
    points.push_back(vertex.position);
  }
  return points;
}

constexpr std::array allWarningShapes{
    Warning::Shape::Blow, Warning::Shape::Ground, Warning::Shape::Path, Warning::Shape::Shot,
    Warning::Shape::Beam, Warning::Shape::Gaze,   Warning::Shape::Mark, Warning::Shape::Bolt};

TEST(Warnings, ProgressALockedAimAndBeingUnblockableEachChangeTheShapeAndNotOnlyTheColour) {
  for (const Warning::Shape shape : allWarningShapes) {
    SCOPED_TRACE(static_cast<int>(shape));
    const Warning plain{shape, {0, 4}, {5, 1}, 2.0F, 0.5F};
    Warning later = plain;
    later.progress = 0.8F;
    Warning locked = plain;
    locked.aimLocked = true;
    Warning unblockable = plain;
    unblockable.blockable = false;
    EXPECT_FALSE(outlineOf(plain) == outlineOf(later));
    EXPECT_FALSE(outlineOf(plain) == outlineOf(locked));
    EXPECT_FALSE(outlineOf(plain) == outlineOf(unblockable));
  }
}

TEST(Warnings, OneOfNoLengthDrawsOnlyFinitePoints) {
  for (const Warning::Shape shape : allWarningShapes) {
    for (const bool striking : {false, true}) {
      for (const float progress : {0.0F, 1.0F}) {
        for (const sf::Vector2f point : outlineOf({shape, {}, {}, 0, progress, true, striking})) {
          ASSERT_TRUE(std::isfinite(point.x + point.y)) << static_cast<int>(shape);
        }
      }
    }
  }
}

TEST(RangeBands, EndAtTheirDistanceOnBothSidesAndStayNearTheFloor) {
  const RangeTrialView trial{.tasks = {{.to = 2.5F}, {.from = 2.5F, .to = 7.0F}, {}}};
  SpriteBatch batch;
  Pen pen{batch};
  drawRangeBands(pen, trial, {20, 3}, {{0, 0}, {40, 16}});
  const Box extent = extentOf(batch);
  EXPECT_NEAR(extent.min.x, 13, 0.25F);
  EXPECT_NEAR(extent.max.x, 27, 0.25F);
  EXPECT_GE(extent.min.y, 3 - 0.9F);
}

class Picture : public testing::Test {
 protected:
  Picture() {
    view.hero = {.id = {0, 1}, .grounded = true};
    view.actors = {{view.hero.id, {.figure = "hero"}, {50, 20}, {50, 20}, {0.7F, 1.8F}}};
    hero().appearance.health = 100;
  }

  ActorView& hero() { return view.actors.front(); }
  Cue cueOf(const Name& name) { return {name, {}, hero().position, Facing::Right, hero().id}; }

  ContentFiles files = ContentFiles::shipped();
  ArtLibrary art{files};
  ObjectCatalogue objects{files, art, {}};
  Level level{.region = "base", .map = {100, 50}};
  View view;
};

TEST_F(Picture, AHitStopsTheGameForThreeFramesOnce) {
  WorldPicture picture{files, art, level};
  picture.advance(view, 1, secondsPerTick);
  picture.observe(view, {cueOf("hit"), cueOf("hurt"), cueOf("no such cue")});
  EXPECT_EQ(picture.takeHitStopFrames(), 3);
  EXPECT_EQ(picture.takeHitStopFrames(), 0);
}

TEST_F(Picture, ShakesOnlyIfThePlayerAllowsIt) {
  for (const bool shake : {true, false}) {
    WorldPicture picture{files, art, level, {.shake = shake}};
    picture.advance(view, 1, secondsPerTick);
    const sf::Vector2f before = picture.toScreen(hero().position);
    picture.observe(view, {cueOf("hurt")});
    picture.advance(view, 1, secondsPerTick);
    EXPECT_EQ(picture.toScreen(hero().position) != before, shake);
  }
}

TEST_F(Picture, LetsGoOfTheArtOfTheLevelBefore) {
  const SpriteSheet& earlier = art.sheet("props/forge", {.figure = sf::Color::Blue});
  earlier.image();
  ASSERT_TRUE(earlier.holdsPixels());

  const WorldPicture picture{files, art, level};

  EXPECT_FALSE(earlier.holdsPixels());
}

TEST_F(Picture, FollowsTheHeroBetweenTicks) {
  WorldPicture picture{files, art, level};
  hero().position.x += 1;
  picture.advance(view, 0.25F, secondsPerTick);
  EXPECT_FLOAT_EQ(picture.cameraCentre().x, 50.25F);
}

TEST_F(Picture, AShatteredHeroIsHiddenUntilHeLivesAgain) {
  ActorVisuals cast{art, {}, level.map};
  std::vector<Cue> cues;
  hero().appearance.health = 0;
  cast.observe(view, cues);
  cast.shatter(hero().id);
  cast.observe(view, cues);
  EXPECT_TRUE(cast.find(hero().id)->isHidden());
  hero().appearance.health = 100;
  cast.observe(view, cues);
  EXPECT_FALSE(cast.find(hero().id)->isHidden());
}

TEST_F(Picture, APetrifiedFigureHoldsItsPose) {
  ActorVisuals cast{art, {}, level.map};
  const auto reachAfterAFrame = [&] {
    cast.advance(view, 1, 0.1F);
    SpriteBatch batch;
    cast.find(hero().id)->draw(batch, hero(), {});
    return extentOf(batch).max;
  };
  const Vec2 standing = reachAfterAFrame();
  hero().appearance.pose = {"death", 1.0F};
  hero().appearance.petrified = true;
  EXPECT_EQ(reachAfterAFrame(), standing);
  hero().appearance.petrified = false;
  EXPECT_NE(reachAfterAFrame(), standing);
}

TEST_F(Picture, AnUnknownSpriteIsDrawnAsAStandIn) {
  SpriteBatch batch;
  drawObject(batch, objects.look("no such sprite"), hero(), {}, 0);
  EXPECT_FALSE(batch.vertices().empty());
}

TEST_F(Picture, AHazardOfAnySizeSpansItsBoxOnlyWhileItStrikes) {
  for (const char* sprite : {"fire_jet", "trip_hammer", "thunderhead"}) {
    for (const Vec2 size : {Vec2{1, 4}, Vec2{5, 9}}) {
      SCOPED_TRACE(sprite);
      const auto extentWhen = [&](const Name& pose) {
        SpriteBatch batch;
        if (const auto& hazard = objects.look(sprite).hazard) {
          drawHazard(batch, *hazard, {pose, 0.5F}, {{}, size}, 0);
        }
        return extentOf(batch).size();
      };
      EXPECT_GT(extentWhen("active").x, size.x * 0.9F);
      EXPECT_GT(extentWhen("active").y, size.y * 0.9F);
      EXPECT_LT(extentWhen("warning").y, size.y * 0.6F);
      EXPECT_LT(extentWhen("idle").y, size.y * 0.6F);
    }
  }
}

TEST_F(Picture, AGateSlidesUpAndIsCutOffAtItsTop) {
  ActorView gate{.size = {1, 6}};
  const auto extentWhen = [&](const Name& pose) {
    gate.appearance.pose = {pose, 1.0F};
    SpriteBatch batch;
    drawObject(batch, objects.look("gate"), gate, {}, 0);
    return extentOf(batch);
  };
  EXPECT_NEAR(extentWhen("shut").min.y, 0, 0.05F);
  EXPECT_GT(extentWhen("open").min.y, 5);
  EXPECT_NEAR(extentWhen("open").max.y, 6, 0.05F);
}

TEST_F(Picture, AnEffectIsFoundByCueAndDetailOrElseByCue) {
  const EffectBook book{files, objects.sheet()};
  ASSERT_NE(book.find({"impact"}), nullptr);
  EXPECT_NE(book.find({"impact", "rock"}), book.find({"impact"}));
  EXPECT_EQ(book.find({"impact", "pebble"}), book.find({"impact"}));
}

TEST_F(Picture, AMisspeltBurstIsReportedWithItsPlaceAndTheNearestName) {
  const std::filesystem::path folder =
      std::filesystem::path{testing::TempDir()} / ("anabasis-effects-" + std::to_string(getpid()));
  std::filesystem::create_directories(folder);
  std::ofstream{folder / "effects.json"} << R"({"format": 1,
      "bursts": {"sparks": {"shape": "streak", "seconds": [1, 1], "size": [1, 1]}},
      "cues": {"hit": {"bursts": ["sparcs"]}}})";
  const auto read = [&] { return EffectBook{ContentFiles::shipped(folder), objects.sheet()}; };
  EXPECT_THAT(read, testing::ThrowsMessage<DataError>(testing::AllOf(
                        testing::HasSubstr("effects.json:3:"), testing::HasSubstr("\"sparks\""))));
  std::filesystem::remove_all(folder);
}

TEST(ObjectSheet, AModsOwnNeedsOnlyTheSpritesThatWereFirstReleased) {
  std::istringstream released{
      "arrow javelin feather rock potion shockwave splash coin gem nectar scroll health_potion "
      "regeneration_potion pinax urn tripod embers flame doorway daylight rays stele lever_base "
      "lever_on lever_off gate_bars gate_teeth gate_lintel lift_deck lift_wing cloud_back "
      "cloud_puff cloud_rift slab_block slab_rift mark_token mark_poison mark_anger mark_daze "
      "chain_link chain_stake puff flare glint drop heart sherd stone battery medikit pick ore "
      "offering jet_vent hammer_head hammer_beam storm_puff storm_curl"};
  std::string sprites;
  for (std::string name; released >> name;) {
    sprites += (sprites.empty() ? "\"" : ", \"") + name +
               R"(": {"at": [0, 0], "size": [8, 8], "pivot": [4, 4]})";
  }
  const std::filesystem::path folder =
      std::filesystem::path{testing::TempDir()} / ("anabasis-sheet-" + std::to_string(getpid()));
  std::filesystem::create_directories(folder / "art");
  std::ofstream{folder / "art/objects.atlas.json"} << R"({"format": 1, "sprites": {)" << sprites
                                                   << "}}";
  ArtLibrary art{ContentFiles::shipped(folder)};
  const ObjectCatalogue objects{art.files(), art, {}};
  const EffectBook effects{art.files(), objects.sheet()};
  const StatusIcons icons{objects.sheet()};
  EXPECT_EQ(objects.look("arrow").parts.front().sprite.texels.width, 8.0F);
  EXPECT_GT(objects.look("fireball").parts.front().sprite.texels.width, 8.0F);
  std::filesystem::remove_all(folder);
}

TEST(Particles, AreBoundedAndAllDie) {
  const Burst burst{.shape = Burst::Shape::Streak, .count = 64, .seconds = {0.5F, 1.0F}};
  Particles particles;
  for (int round = 0; round < 100; ++round) {
    particles.emit(burst, {}, Facing::Right, {});
  }
  EXPECT_EQ(particles.count(), Particles::capacity);
  particles.advance(1.01F);
  EXPECT_EQ(particles.count(), 0U);
}

}  // namespace
}  // namespace anabasis
