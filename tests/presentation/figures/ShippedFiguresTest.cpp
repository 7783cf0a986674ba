#include <algorithm>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "presentation/art/Stage.hpp"
#include "presentation/figures/FigureAnimator.hpp"
#include "presentation/figures/FigureLibrary.hpp"
#include "presentation/figures/Shatter.hpp"

namespace anabasis {
namespace {

class ShippedFigures : public testing::Test {
 protected:
  Vec2 anchorOf(const char* figure, const Name& bone, const FigureRequest& request) {
    FigureAnimator animator{library.figure(figure)};
    animator.update(request, 0.0F);
    return animator.anchor(bone, {}, Facing::Right).value_or(Vec2{-99.0F, -99.0F});
  }

  ArtLibrary art{ContentFiles::shipped()};
  FigureLibrary library{art};
};

/// How far, in tiles, a foot strays over the ground between landing and lifting.
float slideOf(const FigureDefinition& figure, const Clip& clip, const Gait& gait,
              const BoneAmount& foot) {
  constexpr int steps = 10;
  const float strideTiles = gait.stride * figure.scale / rigUnitsPerTile;
  const float stepTiles = strideTiles * gait.contact * 0.98F / steps;
  const FigureRequest walking{.clip = clip.name, .speed = 1.0F};
  PosePlayer player{figure};
  const auto position = [&] { return player.anchor(figure.rig[foot.bone].name).value_or(Vec2{}); };
  player.update(walking, strideTiles * (foot.amount + 0.01F * gait.contact));
  const Vec2 landed = position();
  float slide = 0.0F;
  for (int step = 1; step <= steps; ++step) {
    player.update(walking, stepTiles);
    const Vec2 travelled{stepTiles * static_cast<float>(step), 0.0F};
    slide = std::max(slide, distance(position() + travelled, landed));
  }
  return slide;
}

TEST_F(ShippedFigures, EachLoadsAndShowsSomethingInEveryClip) {
  ASSERT_FALSE(library.names().empty());
  for (const std::string& name : library.names()) {
    FigureAnimator animator{library.figure(name)};
    for (const Clip& clip : animator.figure().definition.clips) {
      animator.update({.clip = clip.name}, 0.1F);
      EXPECT_FALSE(animator.parts({}, Facing::Right).empty()) << name << " " << clip.name.text();
    }
  }
}

TEST_F(ShippedFigures, NoPlantedFootSlidesByTwoPixels) {
  for (const std::string& name : library.names()) {
    const FigureDefinition& figure = library.figure(name).definition;
    for (const Clip& clip : figure.clips) {
      const Gait gait = clip.gait.value_or(Gait{});
      for (const BoneAmount& foot : gait.feet) {
        EXPECT_LT(slideOf(figure, clip, gait, foot), 2.0F / pixelsPerTile)
            << name << " " << clip.name.text() << " " << figure.rig[foot.bone].name.text();
      }
    }
  }
}

TEST_F(ShippedFigures, TheSpearIsDrawnWhereItHits) {
  for (const char* clip : {"idle", "run", "jump", "fall"}) {
    for (const float progress : {0.2F, 0.45F}) {
      const auto tip = [&](const char* overlay) {
        return anchorOf("hero", "tip",
                        {.clip = clip, .overlay = overlay, .overlayProgress = progress});
      };
      for (const char* thrust : {"thrust1", "thrust2", "thrust3"}) {
        EXPECT_NEAR(tip(thrust).x, 2.0F, 0.15F) << clip << " " << thrust;
        EXPECT_NEAR(tip(thrust).y, 1.1F, 0.25F) << clip << " " << thrust;
      }
      EXPECT_LT(distance(tip("thrustUp"), {0.0F, 3.3F}), 0.2F) << clip;
      EXPECT_LT(distance(tip("thrustDown"), {0.0F, -1.1F}), 0.2F) << clip;
    }
  }
}

TEST_F(ShippedFigures, AWindUpEndsWhereItsShotStarts) {
  const auto atEnd = [&](const char* figure, const char* clip, const char* bone) {
    return anchorOf(figure, bone, {.clip = clip, .progress = 1.0F});
  };
  EXPECT_LT(distance(atEnd("cyclops", "laser.windup", "eye"), {0.3F, 3.25F}), 0.1F);
  EXPECT_LT(distance(atEnd("cyclops", "laser.strike", "eye"), {0.3F, 3.25F}), 0.1F);
  EXPECT_LT(distance(atEnd("talos", "ray.windup", "core"), {0.4F, 2.1F}), 0.1F);
  EXPECT_LT(distance(atEnd("talos", "ray.strike", "core"), {0.4F, 2.1F}), 0.1F);
  EXPECT_NEAR(atEnd("cyclops", "rock.windup", "boulder").y, 4.0F, 0.1F);
  EXPECT_NEAR(atEnd("ranged_skeleton", "arrow.windup", "bow").y, 1.3F, 0.05F);
}

TEST_F(ShippedFigures, FacingLeftMirrorsAnchorsAboutTheFootPoint) {
  const Vec2 tip = anchorOf("hero", "tip", {});
  const FigureAnimator hero{library.figure("hero")};

  EXPECT_EQ(hero.anchor("tip", {10.0F, 5.0F}, Facing::Left), (Vec2{10.0F - tip.x, 5.0F + tip.y}));
  EXPECT_FALSE(hero.anchor("wing", {}, Facing::Left).has_value());
}

TEST_F(ShippedFigures, PotsherdsSettleOnTheFloorAndThenGo) {
  constexpr float floorHeight = 3.0F;
  const FigureAnimator skeleton{library.figure("skeleton")};
  Random random{7};
  Shatter shatter{skeleton, {0.0F, 4.0F}, Facing::Left, floorHeight, {3.0F, 0.0F}, random};
  for (int frame = 0; frame < 96; ++frame) {
    shatter.update(1.0F / 60.0F);
  }
  SpriteBatch batch;
  shatter.draw(batch);

  ASSERT_FALSE(batch.vertices().empty());
  for (const sf::Vertex& vertex : batch.vertices()) {
    ASSERT_NEAR(-vertex.position.y / pixelsPerTile, floorHeight, 0.7F);
  }
  EXPECT_FALSE(shatter.finished());
  shatter.update(0.2F);
  EXPECT_TRUE(shatter.finished());
}

TEST_F(ShippedFigures, SherdsFallOffALedgeAndStopAtAWall) {
  TileMap map{20, 10};
  for (int x = 0; x < map.width(); ++x) {
    map.set(x, 0, Tile::Solid);
  }
  for (int y = 0; y < map.height(); ++y) {
    map.set(12, y, Tile::Solid);
  }
  map.set(9, 2, Tile::OneWay);
  const FigureAnimator skeleton{library.figure("skeleton")};
  Random random{7};
  Shatter shatter{skeleton, {9.5F, 3.0F}, Facing::Left, 3.0F, {3.0F, 0.0F}, random};
  SpriteBatch whole;
  shatter.draw(whole);

  for (int frame = 0; frame < 96; ++frame) {
    shatter.update(1.0F / 60.0F, map);
  }

  SpriteBatch batch;
  shatter.draw(batch);
  ASSERT_EQ(batch.vertices().size(), whole.vertices().size());
  constexpr float halfASherd = 0.7F;
  for (const sf::Vertex& vertex : batch.vertices()) {
    const Vec2 at{vertex.position.x / pixelsPerTile, -vertex.position.y / pixelsPerTile};
    const bool isOnLedge = at.y > 2.0F && std::abs(at.x - 9.5F) < 0.5F + halfASherd;
    ASSERT_NEAR(at.y, isOnLedge ? 3.0F : 1.0F, halfASherd);
    ASSERT_LT(at.x, 12.0F + halfASherd);
  }
}

}  // namespace
}  // namespace anabasis
