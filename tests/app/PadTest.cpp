#include <gmock/gmock.h>

#include "app/Player.hpp"
#include "app/screens/ResultsScreen.hpp"
#include "app/screens/StoryScreen.hpp"

namespace anabasis {
namespace {

using testing::Contains;

class PadPlay : public testing::Test {
 protected:
  void SetUp() override {
    player.launch();
    player.beginNewGame();
  }

  Player player{Device::Pad, R"({"kind": "hermes", "x": 4.5, "y": 1},
      {"kind": "gem", "x": 5.5, "y": 1, "with": {"pickup": {"gold": 14}}})"};
};

TEST(Pad, AloneItStartsFinishesAndQuitsTheGame) {
  Player player{Device::Pad};
  const auto readTheStory = [&] {
    for (std::size_t left = player.screen<StoryScreen>().story().panelCount(); left > 0; --left) {
      player.wait(10);
      player.tap(Player::padA);
    }
  };
  player.launch();
  player.choose("New game");
  player.choose("Normal");
  readTheStory();
  player.runToTheResults();
  player.choose("Climb on");
  player.runToTheResults();
  player.choose("Go on");
  readTheStory();
  EXPECT_TRUE(player.isOn<ResultsScreen>());
  player.choose("Title screen");
  player.choose("Quit");
  EXPECT_TRUE(player.game().hasQuit());
}

TEST_F(PadPlay, AStickAtAFifthDoesNothing) {
  for (const float position : {20.0F, -20.0F}) {
    player.lean(sf::Joystick::X, position);
    player.wait(30);
    EXPECT_FLOAT_EQ(player.heroAt().x, 5.5F);
  }
  player.lean(sf::Joystick::X, 60.0F);
  player.wait(30);
  EXPECT_GT(player.heroAt().x, 8.0F);
}

TEST_F(PadPlay, AnAxisStuckFromTheStartIsIgnoredUntilItComesFree) {
  player.send(sf::Event::JoystickDisconnected);
  player.choose("Resume");
  for (const float trembling : {100.0F, 96.0F, 100.0F}) {
    player.lean(sf::Joystick::X, trembling);
    player.wait(10);
  }
  EXPECT_FLOAT_EQ(player.heroAt().x, 5.5F);
  player.lean(sf::Joystick::X, 0.0F);
  player.lean(sf::Joystick::X, 100.0F);
  player.wait(30);
  EXPECT_GT(player.heroAt().x, 8.0F);
}

TEST_F(PadPlay, UnpluggingPausesAndLeavesNothingHeld) {
  player.lean(sf::Joystick::X, 100.0F);
  player.wait(10);
  player.send(sf::Event::JoystickDisconnected);
  EXPECT_THAT(player.labels(), Contains("Resume"));
  player.tap(Key::Enter);
  player.wait(15);
  const float stopped = player.heroAt().x;
  player.wait(30);
  EXPECT_FLOAT_EQ(player.heroAt().x, stopped);
}

TEST_F(PadPlay, ItIsNotHeardWhileAnotherWindowHasTheFocus) {
  player.send(sf::Event::LostFocus);
  player.tap(Player::padA);
  EXPECT_TRUE(player.game().screen().showsMenu());
  player.send(sf::Event::GainedFocus);
  player.tap(Player::padStart);
  EXPECT_FALSE(player.game().screen().showsMenu());
}

TEST_F(PadPlay, ItTradesAndATriggerUsesWhatWasBought) {
  player.lean(sf::Joystick::R, -100.0F);
  for (const Control control : {Player::padB, Control::padAxis(sf::Joystick::PovY, 1),
                                Control::padButton(2), Player::padB}) {
    player.wait(10);
    player.tap(control);
  }
  player.wait(10);
  EXPECT_EQ(player.view().hero.gold, 0);
  EXPECT_EQ(player.savedOnDisk().progress.belongings.owned.at("regeneration_potion"), 1);
  EXPECT_FALSE(player.view().shop);

  // Pulled within one frame, so that it is never seen half way. He is unhurt, so it says no.
  const std::string before = player.view().hero.notice;
  player.lean(sf::Joystick::R, 100.0F);
  player.wait(2);
  EXPECT_NE(player.view().hero.notice, before);
}

TEST_F(PadPlay, PromptsFollowTheDeviceLastUsed) {
  EXPECT_EQ(player.game().prompts().at("jump"), "(A)");
  EXPECT_EQ(player.game().prompts().at("pause"), "(Start)");
  player.tap(Key::J);
  player.lean(sf::Joystick::X, 20.0F);
  EXPECT_EQ(player.game().prompts().at("jump"), "Space");
  EXPECT_EQ(player.game().prompts().at("pause"), "Esc");
}

TEST(PadAxes, AStickThatTremblesOnTheLinePressesOnce) {
  PadAxes axes;
  int presses = 0;
  for (const float position : {0.0F, 51.0F, 48.0F, 52.0F, 47.0F, 55.0F}) {
    presses += axes.read({0, sf::Joystick::Y, position}).pressed;
  }
  EXPECT_EQ(presses, 1);
  const PadAxes::Change flick = axes.read({0, sf::Joystick::Y, -90.0F});
  EXPECT_EQ(flick.released, 1);
  EXPECT_EQ(flick.pressed, -1);
}

}  // namespace
}  // namespace anabasis
