#include <cmath>
#include <limits>

#include <box2d/box2d.h>
#include <gtest/gtest.h>

#include "core/Trigonometry.hpp"

namespace anabasis {

TEST(Sines, AreTheNearestFloatsInEveryQuarterAndAfterManyTurns) {
  for (int step = -2000; step <= 2000; ++step) {
    const float angle = static_cast<float>(step * std::abs(step)) * 0.0137F;
    ASSERT_EQ(sineAndCosine(angle).sine, static_cast<float>(std::sin(double{angle}))) << angle;
    ASSERT_EQ(sineAndCosine(angle).cosine, static_cast<float>(std::cos(double{angle}))) << angle;
  }
}

TEST(Sines, OfAnyFiniteAngleLieOnTheCircle) {
  const auto [sine, cosine] = sineAndCosine(std::numeric_limits<float>::max());
  EXPECT_FLOAT_EQ(sine * sine + cosine * cosine, 1.0F);
  EXPECT_TRUE(std::isnan(sineAndCosine(std::numeric_limits<float>::infinity()).sine));
}

#if defined(__linux__) || defined(__MINGW32__)
// glibc's differ at about one angle in a hundred.
TEST(Sines, AreThoseThatBox2dTurnsBodiesBy) {
  b2World world{{0.0F, 0.0F}};
  const b2BodyDef definition;
  b2Body& body = *world.CreateBody(&definition);
  for (int step = 0; step < 2000; ++step) {
    const float angle = static_cast<float>(step) * 0.0137F;
    body.SetTransform({0.0F, 0.0F}, angle);
    ASSERT_EQ(body.GetTransform().q.s, sineAndCosine(angle).sine) << angle;
    ASSERT_EQ(body.GetTransform().q.c, sineAndCosine(angle).cosine) << angle;
  }
}
#endif

}  // namespace anabasis
