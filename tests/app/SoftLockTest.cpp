#include <algorithm>
#include <array>
#include <tuple>

#include <gmock/gmock.h>

#include "app/Player.hpp"
#include "app/screens/StoryScreen.hpp"

namespace anabasis {
namespace {

struct Predicament {
  const char* name;
  const char* spawns;
  /// Holds once the hero is in it.
  bool (*holds)(const Player&);
};

bool isPetrified(const Player& player) {
  return std::ranges::count(player.view().hero.effects, Name{"petrified"}, &EffectView::name) > 0;
}

bool isSpokenTo(const Player& player) {
  return std::ranges::any_of(player.view().actors, [](const ActorView& actor) {
    return !actor.appearance.speech.empty();
  });
}

constexpr std::array predicaments{
    Predicament{"Dead", R"({"kind": "minotaur", "x": 8, "y": 1})",
                [](const Player& player) { return player.view().hero.health <= 0; }},
    Predicament{"Shop", R"({"kind": "hermes", "x": 6.5, "y": 1})",
                [](const Player& player) { return player.view().shop.has_value(); }},
    Predicament{"Dialogue", R"({"kind": "philosopher", "x": 6.5, "y": 1})", isSpokenTo},
    Predicament{"Petrified", R"({"kind": "medusa", "x": 11, "y": 1})", isPetrified},
    Predicament{"AtTheExit", R"({"kind": "exit", "x": 5.5, "y": 1})",
                [](const Player& player) { return player.run().levelIsFinished(); }},
    Predicament{"Results", R"({"kind": "exit", "x": 5.5, "y": 1})",
                [](const Player& player) { return !player.labels().empty(); }}};

class SoftLock : public testing::TestWithParam<std::tuple<Predicament, Device>> {
 protected:
  void SetUp() override {
    const auto& [predicament, device] = GetParam();
    player().launch();
    player().beginNewGame();
    player().wait(5);
    player().tap(device == Device::Pad ? Player::padB : Control{Key::F});
    player().waitUntil([this] { return isInIt(); });
    // Esc would close the shop.
    if (device == Device::Keyboard && player().view().shop) {
      player().tap(Key::P);
    } else {
      player().pause();
    }
  }

  Player& player() { return player_; }
  bool isInIt() const { return std::get<Predicament>(GetParam()).holds(player_); }

 private:
  Player player_{std::get<Device>(GetParam()), std::get<Predicament>(GetParam()).spawns};
};

TEST_P(SoftLock, PauseStopsTheGameAndResumeGoesOnWhereItWas) {
  const Ticks paused = player().run().ticks();
  player().wait(300);
  EXPECT_EQ(player().run().ticks(), paused);
  player().choose("Resume");
  EXPECT_TRUE(isInIt());
  player().wait(120);
  EXPECT_TRUE(player().run().ticks() > paused || player().labels().at(0) == "Climb on");
}

TEST_P(SoftLock, RestartGivesAWholeHeroInTheSameLevel) {
  player().choose("Restart from checkpoint");
  EXPECT_FALSE(isInIt());
  EXPECT_EQ(player().view().hero.health, 100);
  EXPECT_EQ(player().run().simulation().level().id, "one");
}

TEST_P(SoftLock, QuitLeavesASaveThatContinues) {
  player().choose("Quit");
  EXPECT_TRUE(player().game().hasQuit());
  player().launch();
  player().choose("Continue");
  EXPECT_EQ(player().view().hero.health, 100);
}

INSTANTIATE_TEST_SUITE_P(In, SoftLock,
                         testing::Combine(testing::ValuesIn(predicaments),
                                          testing::Values(Device::Keyboard, Device::Pad)),
                         [](const auto& info) {
                           return std::string{std::get<Predicament>(info.param).name} +
                                  (std::get<Device>(info.param) == Device::Pad ? "ByPad"
                                                                               : "ByKeys");
                         });

TEST(PadPause, CannotBeClearedAway) {
  Player player{Device::Pad};
  const Control clear = Control::padButton(3);
  player.launch({.run = {.level = "one"}});
  player.pause();
  player.choose("Settings");
  player.choose("Keys and pad");
  // Up past "Reset" and "Back" to the last row, and then leftwards through its two pad cells.
  const Control left = Control::padAxis(sf::Joystick::PovX, -1);
  const Control up = Control::padAxis(sf::Joystick::PovY, -1);
  for (const Control control : {up, up, left, left, clear, left, clear}) {
    player.tap(control);
  }
  EXPECT_FALSE(player.game().settings().bindings.pauses(Control::padButton(9)));
  EXPECT_TRUE(player.game().settings().bindings.pauses(Player::padStart));
}

TEST(StoryPause, OffersToRestartAndToQuitOnEitherDevice) {
  for (const Device device : {Device::Keyboard, Device::Pad}) {
    Player player{device};
    player.launch();
    player.choose("New game");
    player.choose("Normal");
    player.tap(Key::Enter);
    player.pause();
    player.choose("Resume");
    EXPECT_EQ(player.screen<StoryScreen>().story().current(), 1U);
    player.pause();
    player.pause();
    EXPECT_THAT(player.labels(), testing::IsEmpty());
    player.pause();
    player.choose("Restart the story");
    EXPECT_EQ(player.screen<StoryScreen>().story().current(), 0U);
    player.pause();
    player.choose("Quit");
    EXPECT_TRUE(player.game().hasQuit());
  }
}

}  // namespace
}  // namespace anabasis
