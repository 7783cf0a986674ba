#include <gtest/gtest.h>

#include "presentation/art/Stage.hpp"

namespace anabasis {

TEST(Stage, ShowsAboutTwentyEightBySixteenTilesWithUpAtTheTop) {
  EXPECT_NEAR(stageWidth / toStage({1, 0}).x, 28.0F, 0.5F);
  EXPECT_FLOAT_EQ(stageHeight / toStage({0, -1}).y, 16.0F);
}

}  // namespace anabasis
