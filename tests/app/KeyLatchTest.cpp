#include <gtest/gtest.h>

#include "app/input/KeyLatch.hpp"
#include "app/input/KeyMap.hpp"

namespace anabasis {
namespace {

/// "#" for each of the next ticks on which the button is held, and "." for the others.
std::string heldOver(int ticks, KeyLatch& keys, Button button) {
  std::string held;
  for (int tick = 0; tick < ticks; ++tick) {
    held += keys.nextFrame().holds(button) ? '#' : '.';
  }
  return held;
}

TEST(KeyLatch, ATapBetweenTwoTicksIsHeldForOne) {
  KeyLatch keys;
  keys.press(Key::Space);
  keys.release(Key::Space);
  EXPECT_EQ(heldOver(3, keys, Button::Jump), "#..");
}

TEST(KeyLatch, AReleaseAndAPressBetweenTwoTicksAreBothSeen) {
  KeyLatch keys;
  keys.press(Key::J);
  keys.nextFrame();
  keys.release(Key::J);
  keys.press(Key::J);
  EXPECT_EQ(heldOver(3, keys, Button::Attack), ".##");
}

TEST(KeyLatch, AHeldKeyDoesNotRepeat) {
  KeyLatch keys;
  keys.press(Key::J);
  keys.press(Key::J);
  EXPECT_EQ(heldOver(3, keys, Button::Attack), "###");
}

TEST(KeyLatch, AButtonIsHeldUntilBothItsKeysAreUp) {
  KeyLatch keys;
  keys.press(Key::D);
  keys.press(Key::Right);
  keys.release(Key::D);
  EXPECT_EQ(heldOver(2, keys, Button::Right), "##");
  keys.release(Key::Right);
  EXPECT_EQ(heldOver(1, keys, Button::Right), ".");
}

TEST(KeyLatch, TapsThatPileUpInAStallDrainQuicklyAndEndAsTheKeyIs) {
  KeyLatch keys;
  for (int tap = 0; tap < 50; ++tap) {
    keys.press(Key::X);
    keys.release(Key::X);
  }
  EXPECT_EQ(heldOver(11, keys, Button::Attack), "#.#.#.#....");
}

TEST(KeyLatch, ClearingLeavesNothingHeldOrWaiting) {
  KeyLatch keys;
  keys.press(Key::A);
  keys.nextFrame();
  keys.press(Key::Space);
  keys.clear();
  keys.release(Key::A);
  EXPECT_EQ(keys.nextFrame(), InputFrame{});
}

TEST(KeyMap, EveryButtonHasAKeyThatAPromptCanName) {
  const KeyNames names = keyNames();
  for (const std::string_view button : buttonNames) {
    // That one is held by a setting.
    if (button != "invulnerable") {
      EXPECT_NE(names.at(std::string{button}), "No key") << button;
    }
  }
}

}  // namespace
}  // namespace anabasis
