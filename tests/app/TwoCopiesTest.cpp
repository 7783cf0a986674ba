#include <gmock/gmock.h>

#include "app/Player.hpp"
#include "app/screens/TitleScreen.hpp"

namespace anabasis {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class TwoCopies : public testing::Test {
 protected:
  void SetUp() override {
    second().shareFilesWith(first());
    first().launch();
  }

  Player& first() { return first_; }
  Player& second() { return second_; }
  void finishALevelAndLeave() {
    first().runToTheResults();
    first().choose("Title screen");
  }

 private:
  Player first_;
  Player second_;
};

TEST_F(TwoCopies, OnlyOnePlaysTheSaveAndTheOtherThenGoesOnFromTheNewest) {
  first().beginNewGame();
  second().launch();
  second().choose("Continue");
  EXPECT_TRUE(second().isOn<TitleScreen>());
  EXPECT_THAT(second().warnings(), ElementsAre(HasSubstr("another window")));

  finishALevelAndLeave();
  second().choose("Continue");
  EXPECT_EQ(second().run().simulation().level().id, "two");
  first().choose("New game");
  first().choose("Easy");
  first().choose("Replace it");
  EXPECT_TRUE(first().isOn<TitleScreen>());
}

TEST_F(TwoCopies, ANewGameAsksAboutASaveMadeSinceItsTitleScreenOpened) {
  second().launch();
  first().beginNewGame();
  finishALevelAndLeave();
  second().choose("New game");
  second().choose("Normal");
  EXPECT_THAT(second().labels(), ElementsAre("Keep my game", "Replace it"));
}

TEST_F(TwoCopies, EachKeepsTheSettingsThatTheOtherChanged) {
  second().launch();
  first().choose("Settings");
  first().tap(Key::Left);
  second().tap(fullScreenKey);
  first().tap(Key::Left);
  first().launch();
  EXPECT_EQ(toJson(first().game().settings()),
            toJson(Settings{.masterVolume = 80, .fullScreen = true}));
}

}  // namespace
}  // namespace anabasis
