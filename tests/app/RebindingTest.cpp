#include <gmock/gmock.h>

#include "app/Player.hpp"
#include "app/pages/BindingsPage.hpp"

namespace anabasis {
namespace {

using testing::Contains;
using testing::HasSubstr;

class Rebinding : public testing::Test {
 protected:
  void SetUp() override { player.launch({.run = {.level = "one"}}); }

  void open(const std::string& page = "Keys and pad") {
    player.pause();
    player.choose("Settings");
    player.choose(page);
  }
  void rebind(std::size_t row, std::size_t slot, Control control) {
    player.click(centreOf(page().menu().items().at(row * BindingsTable::columns + slot).box));
    player.tap(control);
  }
  void close() {
    for (int page = 0; page < 3; ++page) {
      player.tap(Key::Escape);
    }
  }
  const BindingsPage& page() {
    return dynamic_cast<const BindingsPage&>(*player.game().screen().page());
  }

  static constexpr std::size_t jumpRow = 4;
  static constexpr std::size_t spearRow = 5;
  static constexpr std::size_t pauseRow = 12;
  Player player;
};

TEST_F(Rebinding, EveryActionTakesANewKeyAndANewPadButton) {
  std::size_t action = 0;
  for (const char* part : {"Keys and pad", "Range trial keys"}) {
    open(part);
    for (std::size_t row = 0; row < page().table().rows.size(); ++row, ++action) {
      rebind(row, 0, static_cast<Key>(Key::A + static_cast<int>(action)));
      rebind(row, 2, Control::padButton(10 + static_cast<unsigned>(action)));
    }
    close();
  }
  ASSERT_EQ(action, Bindings::defaults().size());

  player.launch();
  const Bindings& bindings = player.game().settings().bindings;
  for (std::size_t index = 0; index < action; ++index) {
    EXPECT_TRUE(bindings.actions[index].has(static_cast<Key>(Key::A + static_cast<int>(index))));
    EXPECT_TRUE(bindings.actions[index].has(Control::padButton(10 + static_cast<unsigned>(index))));
  }
}

TEST_F(Rebinding, TheNewKeyActsAndIsPromptedAndTheOldOneDoesNothing) {
  open();
  rebind(jumpRow, 0, Key::N);
  close();
  EXPECT_EQ(player.game().prompts().at("jump"), "N");
  const float floor = player.heroAt().y;
  player.press(Key::Space);
  player.wait(15);
  EXPECT_NEAR(player.heroAt().y, floor, 0.1F);
  player.press(Key::N);
  player.wait(15);
  EXPECT_GT(player.heroAt().y, floor + 2.0F);
}

TEST_F(Rebinding, AClashIsShownOnBothActionsUntilOneIsCleared) {
  open();
  rebind(jumpRow, 0, Key::J);
  EXPECT_TRUE(page().table().rows[jumpRow].cells[0].clashes);
  EXPECT_TRUE(page().table().rows[spearRow].cells[0].clashes);
  EXPECT_THAT(page().table().advice, HasSubstr("Spear"));
  player.tap(Key::Down);
  player.tap(Key::Delete);
  EXPECT_FALSE(page().table().rows[jumpRow].cells[0].clashes);
  EXPECT_EQ(player.game().prompts().at("attack"), "X");
}

TEST_F(Rebinding, MenusKeepTheirOwnKeysAndEscapeAlwaysPauses) {
  open();
  rebind(pauseRow, 0, Key::Enter);
  rebind(jumpRow, 0, Key::Down);
  close();
  player.tap(Key::Enter);
  EXPECT_THAT(player.labels(), Contains("Resume"));
  player.choose("Resume");
  player.tap(Key::Escape);
  player.choose("Quit");
  EXPECT_TRUE(player.game().hasQuit());
}

TEST_F(Rebinding, AFixedKeyOrTheOtherDeviceCancels) {
  open();
  for (const Control control : {Control{pauseKey}, Control{inspectorKey}, Player::padB}) {
    rebind(jumpRow, 0, control);
    EXPECT_FALSE(page().table().listening);
  }
  EXPECT_EQ(player.game().settings().bindings, Bindings{});
}

TEST_F(Rebinding, ResetBringsBackTheDefaultsOfItsOwnPage) {
  open();
  rebind(jumpRow, 0, Key::N);
  close();
  open("Range trial keys");
  player.choose("Reset to defaults");
  close();
  EXPECT_EQ(player.game().prompts().at("jump"), "N");
  open();
  player.choose("Reset to defaults");
  EXPECT_EQ(player.game().settings().bindings, Bindings{});
}

TEST(DefaultBindings, HaveNoClash) {
  const Bindings bindings;
  for (std::size_t action = 0; action < bindings.actions.size(); ++action) {
    for (std::size_t slot = 0; slot < BindingsTable::columns; ++slot) {
      EXPECT_EQ(bindings.clashOf(action, slot), nullptr) << bindings.actions[action].label;
    }
  }
}

TEST(Legends, ShowWhatIsPrintedOnThePlayersKeyboard) {
  const Legends french{.layout = {{Key::A, "Q"}, {Key::Q, "A"}}};
  EXPECT_EQ(keyNames({}, french).at("left"), "Q");
  EXPECT_EQ(keyNames({}, french).at("right"), "D");
}

}  // namespace
}  // namespace anabasis
