#include <gtest/gtest.h>

#include "presentation/ui/widgets/Menu.hpp"

namespace anabasis {
namespace {

Menu threeItems() {
  return Menu::column({"One", "Two", "Three"}, {100, 100, 200, 50});
}

TEST(Menu, WrapsRoundAtBothEnds) {
  Menu menu = threeItems();
  EXPECT_EQ(menu.handle({MenuInput::Kind::Previous}), Menu::Response::Moved);
  EXPECT_EQ(menu.selected(), 2U);
  menu.handle({MenuInput::Kind::Next});
  EXPECT_EQ(menu.selected(), 0U);
}

TEST(Menu, PointingSelectsAndSoundsOnlyOnEnteringAnItem) {
  Menu menu = threeItems();
  EXPECT_EQ(menu.handle({MenuInput::Kind::Point, {150, 160}}), Menu::Response::Moved);
  EXPECT_EQ(menu.handle({MenuInput::Kind::Point, {160, 170}}), Menu::Response::None);
  EXPECT_EQ(menu.selected(), 1U);
}

TEST(Menu, AClickChoosesOnlyWhatItIsOn) {
  Menu menu = threeItems();
  EXPECT_EQ(menu.handle({MenuInput::Kind::Click, {20, 20}}), Menu::Response::None);
  EXPECT_EQ(menu.handle({MenuInput::Kind::Click, {150, 220}}), Menu::Response::Chosen);
  EXPECT_EQ(menu.selected(), 2U);
}

}  // namespace
}  // namespace anabasis
