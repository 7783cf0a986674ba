#include <algorithm>
#include <cmath>
#include <utility>

#include <gtest/gtest.h>

#include "presentation/world/ActorPainter.hpp"
#include "presentation/world/StolenMarks.hpp"
#include "presentation/world/Strikes.hpp"
#include "presentation/world/WarningShapes.hpp"
#include "presentation/world/WindUps.hpp"
#include "presentation/world/WorldPicture.hpp"

namespace anabasis {
namespace {

using Drawing = std::vector<Vec2>;

/// Every point that `draw` puts in a batch, in tiles.
template <class Draw>
Drawing drawingOf(Draw draw) {
  SpriteBatch batch;
  draw(batch);
  Drawing points;
  for (const sf::Vertex& vertex : batch.vertices()) {
    points.push_back({vertex.position.x / pixelsPerTile, -vertex.position.y / pixelsPerTile});
  }
  return points;
}

Drawing drawingOfWarning(const Warning& warning, Vec2 foot = {}, Facing facing = Facing::Right) {
  return drawingOf([&](SpriteBatch& batch) {
    Pen pen{batch};
    (warning.striking ? drawStrikeFrom : drawWindUpFrom)(pen, warning, facing, foot, 0.0F);
  });
}

bool hasInkNear(const Drawing& drawing, Vec2 place, float within = 0.4F) {
  return std::ranges::any_of(drawing, [&](Vec2 point) { return distance(point, place) < within; });
}

TEST(FightWarnings, ABlowThatReachesBehindOrOverheadIsMarkedAtBothEnds) {
  for (const Facing facing : {Facing::Left, Facing::Right}) {
    for (const Box& box : {Box{{-4, 0}, {4, 1}}, Box{{0, 2}, {2, 5}}}) {
      const Drawing drawing =
          drawingOfWarning({Warning::Shape::Blow, box.min, box.max, 0, 0.5F, true}, {}, facing);
      EXPECT_TRUE(hasInkNear(drawing, box.min));
      EXPECT_TRUE(hasInkNear(drawing, {box.max.x, box.min.y}));
      EXPECT_TRUE(hasInkNear(drawing, {box.centre().x, box.max.y}, 0.8F));
    }
  }
}

TEST(FightWarnings, AOneWayWaveRisesFromTheAttackerAndNotFromItsMiddle) {
  const Drawing drawing =
      drawingOfWarning({Warning::Shape::Ground, {0, 0}, {10, 0}, 0, 0.3F, true});
  EXPECT_TRUE(hasInkNear(drawing, {0.6F, 0.65F}, 0.25F));
  EXPECT_FALSE(hasInkNear(drawing, {5.2F, 0.65F}, 0.4F));
}

TEST(FightWarnings, ALargeShotIsMarkedAsWideAsItIs) {
  Warning shot{Warning::Shape::Shot, {0, 2}, {10, 2}, 0, 1.0F};
  shot.size = {0.2F, 0.2F};
  EXPECT_FALSE(hasInkNear(drawingOfWarning(shot), {5, 4}));
  shot.size = {1.2F, 4.0F};
  EXPECT_TRUE(hasInkNear(drawingOfWarning(shot), {5, 4}));
  EXPECT_TRUE(hasInkNear(drawingOfWarning(shot), {5, 0}));
}

TEST(FightWarnings, ASweepShowsTheFloorThatItHasStillToCrossEvenIfItEndsUpAWall) {
  for (const bool striking : {false, true}) {
    Warning beam{Warning::Shape::Beam, {0, 4}, {3, 0}, 0.3F, 0.5F, true, striking};
    EXPECT_FALSE(hasInkNear(drawingOfWarning(beam), {9.5F, 0.2F}));
    beam.sweepsTo = Vec2{10, 2};
    EXPECT_TRUE(hasInkNear(drawingOfWarning(beam), {9.5F, 0.2F}));
    EXPECT_TRUE(hasInkNear(drawingOfWarning(beam), {10, 2}));
  }
}

TEST(FightWarnings, ASweepFromAWallToBehindTheAttackerGoesDownAndThenAlongTheFloor) {
  Warning beam{Warning::Shape::Beam, {0, 4}, {2, 2}};
  beam.sweepsTo = Vec2{-3, 0};
  EXPECT_TRUE(trackOf(beam) == (Drawing{{2, 2}, {2, 0}, {-3, 0}}));
}

TEST(FightWarnings, FireAndStormHaveShapesOfTheirOwnThatAreAlwaysFinite) {
  using enum Warning::Shape;
  for (const auto& [shape, striking] :
       {std::pair{Blow, false}, {Blow, true}, {Beam, false}, {Beam, true}, {Ground, false}}) {
    const auto drawn = [shape = shape, striking = striking](const Name& look, Vec2 to) {
      Warning warning{shape, {}, to, 0.5F, 0.5F, true, striking};
      warning.look = look;
      return drawingOfWarning(warning);
    };
    constexpr Vec2 far{5, 1.5F};
    EXPECT_FALSE(drawn("fire", far) == drawn({}, far));
    EXPECT_FALSE(drawn("storm", far) == drawn({}, far));
    EXPECT_FALSE(drawn("storm", far) == drawn("fire", far));
    for (const char* look : {"fire", "storm"}) {
      for (const Vec2 point : drawn(look, {})) {
        ASSERT_TRUE(std::isfinite(point.x + point.y));
      }
    }
  }
}

class FightPicture : public testing::Test {
 protected:
  FightPicture() {
    for (const std::uint32_t slot : {0U, 1U, 2U}) {
      const Vec2 foot{50.0F + 5.0F * static_cast<float>(slot), 20};
      view.actors.push_back(
          {{slot, 1}, {.figure = slot == 0 ? "hero" : "skeleton"}, foot, foot, {0.7F, 1.8F}});
      view.actors.back().appearance.health = view.actors.back().appearance.maxHealth = 100;
    }
    view.hero = {.id = view.actors[0].id, .grounded = true};
  }

  ActorView& foe() { return view.actors[1]; }
  ActorView& otherFoe() { return view.actors[2]; }

  ActorPainter painterOn(SpriteBatch& batch) {
    return {batch, visuals, objects, icons, effects, view, level.map.bounds()};
  }

  /// What is over the heads, once it has had time to settle.
  Drawing marks() {
    visuals.advance(view, 1, 1.0F);
    return drawingOf([&](SpriteBatch& batch) { painterOn(batch).drawMarks(); });
  }

  ContentFiles files = ContentFiles::shipped();
  ArtLibrary art{files};
  ObjectCatalogue objects{files, art, {}};
  StatusIcons icons{objects.sheet()};
  EffectBook effects{files, objects.sheet()};
  Level level{.region = "base", .map = {100, 50}};
  ActorVisuals visuals{art, {}, level.map};
  View view;
};

TEST_F(FightPicture, TheMarkFollowsTheAttackAndNotTheTokenAndItsShapeSaysIfAShieldStopsIt) {
  foe().appearance.holdsToken = true;
  EXPECT_TRUE(marks().empty());
  foe().appearance.holdsToken = false;
  foe().appearance.mark = {.blockable = true, .locked = true};
  const Drawing blockable = marks();
  EXPECT_FALSE(blockable.empty());
  foe().appearance.mark->blockable = false;
  EXPECT_FALSE(marks() == blockable);
  foe().appearance.mark.reset();
  EXPECT_TRUE(marks().empty());
}

TEST_F(FightPicture, WaitingARaisedShieldAndEachStepOfStrainAreSeen) {
  foe().appearance.waitsForToken = true;
  EXPECT_FALSE(marks().empty());
  foe().appearance.waitsForToken = false;
  foe().appearance.guard.front = true;
  EXPECT_FALSE(marks().empty());
  foe().appearance.guard.front = false;
  EXPECT_TRUE(marks().empty());
  view.hero.guardStrain = 0.33F;
  const Drawing cracked = marks();
  EXPECT_FALSE(cracked.empty());
  view.hero.guardStrain = 1.0F;
  EXPECT_FALSE(marks() == cracked);
}

TEST_F(FightPicture, AStolenMarkFliesFromTheVictimToTheThief) {
  foe().appearance.mark = AttackMark{};
  marks();
  otherFoe().appearance.mark = std::exchange(foe().appearance.mark, std::nullopt);
  StolenMarks stolen;
  stolen.launch({.name = "stolen", .entity = foe().id, .other = otherFoe().id}, visuals);
  const auto after = [&](float seconds) {
    visuals.advance(view, 1, seconds);
    stolen.advance(visuals, seconds);
    return drawingOf([&](SpriteBatch& batch) { stolen.draw(batch, icons); });
  };
  const ActorVisual& victim = *visuals.find(foe().id);
  const ActorVisual& thief = *visuals.find(otherFoe().id);
  const Drawing leaving = after(0.01F);
  EXPECT_TRUE(hasInkNear(leaving, victim.markPoint()));
  EXPECT_FALSE(hasInkNear(leaving, thief.markPoint()));
  EXPECT_EQ(victim.tokenShown() + thief.tokenShown(), 0.0F);
  EXPECT_TRUE(hasInkNear(after(StolenMarks::flightSeconds - 0.02F), thief.markPoint()));
  after(0.02F);
  EXPECT_TRUE(after(0.2F).empty());
  EXPECT_EQ(thief.tokenShown(), 1.0F);
}

TEST_F(FightPicture, OnlyABossShowsTheLaterStepsOfItsPlan) {
  foe().appearance.thought = "battery";
  const auto sizeWith = [&](std::size_t steps) {
    foe().appearance.plan.assign(steps, "battery");
    const std::size_t above = marks().size();
    return above +
           drawingOf([&](SpriteBatch& batch) { painterOn(batch).drawBeforeTerrain(); }).size();
  };
  EXPECT_EQ(sizeWith(1), sizeWith(3));
  view.boss = {.id = foe().id};
  EXPECT_LT(sizeWith(1), sizeWith(3));
}

TEST_F(FightPicture, AStatueTakesItsPoseAtOnce) {
  const auto figureOf = [&](const ActorView& actor) {
    visuals.advance(view, 1, 0.0F);
    return drawingOf([&](SpriteBatch& batch) { visuals.find(actor.id)->draw(batch, actor, {}); });
  };
  otherFoe().position = otherFoe().previousPosition = foe().position;
  foe().appearance.petrified = otherFoe().appearance.petrified = true;
  foe().appearance.pose = {"sword.windup", 1.0F};
  EXPECT_FALSE(figureOf(foe()) == figureOf(otherFoe()));
}

TEST_F(FightPicture, ABossDefeatSlowsTheGameForAWhile) {
  WorldPicture picture{files, art, level};
  picture.advance(view, 1, secondsPerTick);
  EXPECT_EQ(picture.pace(), 1.0F);
  picture.observe(view, {{"bossDefeat", {}, foe().position, Facing::Right, foe().id}});
  EXPECT_LT(picture.pace(), 0.5F);
  picture.advance(view, 1, 1.0F);
  EXPECT_EQ(picture.pace(), 1.0F);
}

TEST_F(FightPicture, AnArenaWithNoGatesIsFramedFromWallToWall) {
  level.map.set(39, 21, Tile::Solid);
  level.map.set(64, 21, Tile::Solid);
  view.arena = Box{{42, 20}, {54, 30}};
  WorldPicture picture{files, art, level};
  picture.advance(view, 1, secondsPerTick);
  EXPECT_FLOAT_EQ(picture.cameraCentre().x, 52);

  foe().position.x = 53.5F;
  foe().appearance.fixture.gate = GateState::Shut;
  WorldPicture gated{files, art, level};
  gated.advance(view, 1, secondsPerTick);
  EXPECT_FLOAT_EQ(gated.cameraCentre().x, 48);
}

}  // namespace
}  // namespace anabasis
