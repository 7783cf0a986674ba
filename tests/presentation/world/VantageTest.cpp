#include <gmock/gmock.h>

#include "presentation/world/Vantage.hpp"

namespace anabasis {

TEST(Vantage, OverAMapShowsAllOfIt) {
  for (const Vec2 size : {Vec2{4096, 1024}, Vec2{30, 400}, Vec2{8, 4}}) {
    const Box visible = Vantage::over({{}, size}).visible();
    EXPECT_TRUE(visible.contains({}) && visible.contains(size));
  }
}

TEST(Vantage, ZoomingKeepsTheAnchorInItsPlaceUpToTheLimit) {
  const Box map{{}, {300, 100}};
  const Vec2 anchor{110, 47};
  for (const float factor : {0.5F, 2.0F, 1000.0F}) {
    const Vantage zoomed = Vantage{{100, 50}}.zoomedBy(factor, anchor, map);
    EXPECT_EQ(zoomed.zoom, std::min(factor, Vantage::mostZoom));
    EXPECT_LT(distance((anchor - zoomed.centre) * zoomed.zoom, {10, -3}), 1e-3F);
  }
}

TEST(Vantage, CannotLoseTheMap) {
  const Box map{{}, {300, 100}};
  EXPECT_TRUE(Vantage{}.movedBy({-5000, 5000}, map).visible().grown(0.01F).overlaps(map));
}

}  // namespace anabasis
