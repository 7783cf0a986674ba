#include <numbers>
#include <vector>

#include <gtest/gtest.h>

#include "DrawnExtent.hpp"
#include "presentation/scenery/Scenery.hpp"
#include "presentation/world/ActorPainter.hpp"
#include "presentation/world/SwitchDial.hpp"

namespace anabasis {
namespace {

/// A hero, and one other actor that stands at (20, 1).
class MechanismPicture : public testing::Test {
 protected:
  MechanismPicture() {
    for (int x = 0; x < 22; ++x) {
      map.set(x, 0, Tile::Solid);
    }
    view.hero.id = {0, 1};
    view.actors = {{view.hero.id, {.figure = "hero"}, {-99, 1}, {-99, 1}, {0.7F, 1.8F}},
                   {{1, 1}, {}, {20, 1}, {20, 1}}};
  }

  Appearance& place(const Name& sprite, Vec2 size, const ClipChoice& pose = {"idle"}) {
    ActorView& actor = view.actors.back();
    actor.identity.sprite = sprite;
    actor.size = size;
    actor.appearance = {.pose = pose};
    return actor.appearance;
  }

  SpriteBatch drawn(float seconds = 0.0F) {
    ActorVisuals cast{art, {}, map};
    cast.advance(view, 1, 0);
    SpriteBatch batch;
    const ActorPainter painter{batch, cast, objects, icons, effects, view, visible, {}, seconds};
    painter.drawBehindTerrain();
    painter.drawBeforeTerrain();
    return batch;
  }

  /// Where the other actor is drawn, once the hero has been at `x` for a second.
  float whereItStandsWithHeroAt(float x, float speed = 0.0F) {
    ActorView& hero = view.actors.front();
    hero.previousPosition = hero.position = {x, 1};
    hero.appearance.velocity.x = speed;
    ActorVisuals cast{art, {}, map};
    cast.advance(view, 1, 1.0F);
    return cast.find(view.actors.back().id)->foot().x;
  }

  ArtLibrary art{ContentFiles::shipped()};
  ObjectCatalogue objects{art.files(), art, {}};
  EffectBook effects{art.files(), objects.sheet()};
  StatusIcons icons{objects.sheet()};
  TileMap map{60, 30};
  Box visible{{6, -2}, {34, 14}};
  View view;
};

TEST_F(MechanismPicture, ALeverSwingsOverAndAPlateSinks) {
  place("switch_lever", {0.8F, 1.3F}, {"off", 1.0F});
  const SpriteBatch off = drawn();
  place("switch_lever", {0.8F, 1.3F}, {"on", 1.0F});
  EXPECT_GT(extentOf(drawn()).max.x, 20.7F);
  EXPECT_GT(extentOf(drawn()).min.x, 19.4F);
  EXPECT_LT(extentOf(off).min.x, 19.3F);

  const auto slabHeight = [&](const Name& pose) {
    place("plate", {1.6F, 0.2F}, {pose, 1.0F});
    const SpriteBatch batch = drawn();
    // The slab is the last sprite but one.
    return -batch.vertices()[batch.vertices().size() - 12].position.y / pixelsPerTile;
  };
  EXPECT_NEAR(slabHeight("off") - slabHeight("on"), 0.15F, 0.01F);
}

TEST_F(MechanismPicture, ACrackedWallOfAnySizeFillsItsBoxAndLeavesLowRubble) {
  for (const Vec2 size : {Vec2{1, 4}, Vec2{3, 6.5F}}) {
    place("cracked_wall", size, {"shut", 1.0F});
    EXPECT_LT(distance(extentOf(drawn()).size(), size), 0.3F);
    place("cracked_wall", size, {"broken", 1.0F});
    EXPECT_NEAR(extentOf(drawn()).max.y, 1.4F, 0.2F);
  }
}

TEST_F(MechanismPicture, AHazardThatIsOffShowsNoFlame) {
  for (const char* sprite : {"flame_wall", "fire_jet"}) {
    place(Name{sprite}, {5, 4}, {"active", 0.5F});
    EXPECT_GT(extentOf(drawn()).max.y, 4.8F) << sprite;
    place(Name{sprite}, {5, 4}, {"off"});
    EXPECT_LT(extentOf(drawn()).max.y, 1.45F) << sprite;
  }
}

TEST_F(MechanismPicture, ALiftThatWaitsIsGrey) {
  Appearance& lift = place("lift", {3, 0.5F});
  EXPECT_EQ(drawn().vertices().front().color, sf::Color::White);
  lift.fixture.awaitsSwitch = true;
  EXPECT_NE(drawn().vertices().front().color, sf::Color::White);
}

TEST_F(MechanismPicture, AColumnTurnsAboutItsCentre) {
  place("column", {0.9F, 5}).rotation = std::numbers::pi_v<float> / 2;
  const Box extent = extentOf(drawn());
  EXPECT_LT(distance(extent.centre(), {20, 3.5F}), 0.1F);
  EXPECT_NEAR(extent.size().x, 5, 0.2F);
}

TEST_F(MechanismPicture, AChainRunsStraightToTheCeilingEvenIfItsCageIsOutOfSight) {
  place("cage", {1.4F, 1.8F}).chainedTo = Vec2{20, 20};
  visible = {{6, 12}, {34, 28}};
  const Box extent = extentOf(drawn());
  EXPECT_NEAR(extent.max.y, 20, 0.15F);
  EXPECT_LT(extent.size().x, 1.7F);
}

TEST_F(MechanismPicture, ABeltLiesInTheFloorAndMovesWithItsFlowUntilItIsOff) {
  const auto seamAt = [&](float seconds) {
    // The second piece of tread is the first whole one.
    const SpriteBatch batch = drawn(seconds);
    return batch.vertices()[6].position.x / pixelsPerTile;
  };
  for (const float speed : {3.0F, -3.0F}) {
    place("belt", {8, 0.5F}, {"active", 0.5F}).fixture.flow = {speed, 0};
    EXPECT_NEAR(seamAt(0.02F) - seamAt(0.0F), speed * 0.02F, 0.001F);
    EXPECT_LT(extentOf(drawn()).max.y, 1.15F);
    EXPECT_NEAR(extentOf(drawn()).size().x, 8, 0.3F);
  }
  view.actors.back().appearance.pose = {"off"};
  EXPECT_EQ(seamAt(0.02F), seamAt(0.0F));
}

TEST_F(MechanismPicture, AWindShowsOnlyWhileItWarnsOrBlowsAndMovesItsOwnWay) {
  for (const float speed : {6.0F, -6.0F}) {
    const auto blow = [&](const Name& pose, float seconds = 0.0F) {
      place("wind", {20, 8}, {pose, 0.5F}).fixture.flow = {speed, 0};
      return drawn(seconds);
    };
    EXPECT_TRUE(blow("idle").vertices().empty());
    EXPECT_TRUE(blow("off").vertices().empty());
    EXPECT_FALSE(blow("warning").vertices().empty());
    const SpriteBatch before = blow("active");
    const SpriteBatch after = blow("active", 0.001F);
    ASSERT_FALSE(before.vertices().empty());
    ASSERT_EQ(after.vertices().size(), before.vertices().size());
    EXPECT_GT((after.vertices()[0].position.x - before.vertices()[0].position.x) * speed, 0.0F);
  }
}

TEST_F(MechanismPicture, AWindOfAnySizeDrawsOnlyWhatIsInView) {
  place("wind", {600, 200}, {"active", 0.5F}).fixture.flow = {5, 0};
  EXPECT_LT(extentOf(drawn()).size().x, visible.size().x + 10);
}

TEST_F(MechanismPicture, AStormShowsNothingButItsBoltAndTheCloudOverIt) {
  Appearance& storm = place("storm", {30, 12});
  EXPECT_TRUE(drawn().vertices().empty());
  storm.warnings = {{Warning::Shape::Bolt, {20, 9}, {20, 1}, 1.0F, 0.5F}};
  EXPECT_NEAR(extentOf(drawn()).max.y, 9.9F, 0.2F);
}

TEST_F(MechanismPicture, AGiftShowsOnlyOnceItIsOffered) {
  place("horn", {1, 1}, {"waiting"});
  EXPECT_TRUE(drawn().vertices().empty());
  place("horn", {1, 1}, {"offered"});
  EXPECT_FALSE(drawn().vertices().empty());
}

TEST_F(MechanismPicture, ADialStaysInViewAndItsSectorShrinks) {
  const auto dial = [&](float timeLeft) {
    SpriteBatch batch;
    Pen pen{batch};
    drawSwitchDial(pen, Box::standingAt({90, 40}, {1, 1}), timeLeft, visible);
    return batch;
  };
  EXPECT_TRUE(visible.contains(extentOf(dial(1.0F)).max));
  EXPECT_LT(dial(0.2F).vertices().size(), dial(0.9F).vertices().size());
}

TEST_F(MechanismPicture, AFloodRisesToItsLevelAndLeavesRockBare) {
  const Scenery scenery{art, map, "dungeon"};
  for (const float level : {5.0F, 5.3F, 5.6F}) {
    SpriteBatch batch;
    scenery.addFlood(batch, {{10, 0}, {18, level}}, visible, 0);
    const Box extent = extentOf(batch);
    EXPECT_NEAR(extent.max.y, level + 0.2F, 0.2F);
    EXPECT_NEAR(extent.min.y, 1, 0.01F);
    EXPECT_NEAR(extent.size().x, 8, 0.01F);
  }
}

TEST_F(MechanismPicture, ALongerThrustLeavesALongerStreak) {
  const auto lengthAt = [&](float thrustLength) {
    const Appearance thrusting{.overlay = {"thrust1"}, .thrustLength = thrustLength};
    const Streak streak = effects.streakOf(thrusting).value_or(Streak{});
    return distance(streak.from, streak.to);
  };
  EXPECT_NEAR(lengthAt(1.3F) / lengthAt(1.0F), 1.3F, 0.001F);
}

TEST_F(MechanismPicture, AnNpcStepsAsideForAHeroWhoStopsButNotOffItsFloor) {
  view.actors.back().identity.figure = "hermes";
  view.actors.back().appearance.prompt = "Trade";
  EXPECT_FLOAT_EQ(whereItStandsWithHeroAt(17), 20);
  EXPECT_FLOAT_EQ(whereItStandsWithHeroAt(19.8F, 9), 20);
  EXPECT_GT(whereItStandsWithHeroAt(19.8F), 21);
  map.set(21, 0, Tile::Empty);
  EXPECT_LT(whereItStandsWithHeroAt(19.8F), 19);
}

}  // namespace
}  // namespace anabasis
