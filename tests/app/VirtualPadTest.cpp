#include <gmock/gmock.h>

#include "app/Player.hpp"
#include "app/VirtualPad.hpp"
#include "app/pages/BindingsPage.hpp"
#include "data/Json.hpp"

// A namespace of its own keeps the names of the places from the other tests of a unity build.
namespace anabasis::virtual_pads {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using enum PadPart;

constexpr const char* aSkeletonAhead = R"({"kind": "skeleton", "x": 8, "y": 1})";

/// A game that gets its input from SDL, a frame at a time, as the program's does.
class PadTable {
 public:
  explicit PadTable(const PadBuild& build, const std::string& spawns = {})
      : player(Device::Pad, spawns), pad(std::in_place, build) {}

  void play(const Options& options = {.run = {.level = "one"}}) {
    player.launch(options);
    wait(5);
  }
  /// Starts with a settings file that the first release wrote.
  void playWithReleased(const std::string& name) {
    player.folder().write(
        "config/settings.json",
        readWholeFile(std::filesystem::path{ANABASIS_SOURCE_DIR} / "tests/app/released" / name));
    play();
  }
  void wait(Ticks frames) {
    for (; frames > 0; --frames) {
      player.game().serve(pads_);
      player.wait(1);
    }
  }
  void tap(PadPart place) {
    for (const float share : {1.0F, 0.0F}) {
      pad->push(place, share);
      wait(2);
    }
  }
  std::size_t selected() { return player.game().screen().page()->menu().selected(); }
  void choose(const std::string& label, PadPart button = South) {
    for (int tries = 0; player.labels().at(selected()) != label; ++tries) {
      ASSERT_LT(tries, 20) << "nothing offers " << label;
      tap(DpadDown);
    }
    tap(button);
  }
  bool isPaused() const { return std::ranges::count(player.labels(), "Resume") > 0; }
  /// The buttons that the simulation is given while a place is held, or "pause".
  std::vector<std::string> actionsOf(PadPart place) {
    const Ticks from = player.run().ticks();
    tap(place);
    if (isPaused()) {
      player.tap(Key::Escape);
      return {"pause"};
    }
    std::vector<std::string> names;
    for (std::size_t button = 0; button < buttonNames.size(); ++button) {
      if (player.screen<PlayScreen>().playthrough().inputs().at(from + 1).holds(
              static_cast<Button>(button))) {
        names.emplace_back(buttonNames.at(button));
      }
    }
    return names;
  }
  void expectActions(const std::map<PadPart, std::string>& actions) {
    for (const auto& [place, action] : actions) {
      EXPECT_EQ(actionsOf(place), action.empty() ? std::vector<std::string>{} : std::vector{action})
          << "at place " << static_cast<int>(place);
    }
  }
  void expectTheUsualLayout() {
    expectActions({{South, "jump"},
                   {East, "interact"},
                   {West, "attack"},
                   {North, "special"},
                   {LeftShoulder, "shield"},
                   {RightShoulder, "dash"},
                   {LeftTrigger, "cycle"},
                   {RightTrigger, "item"},
                   {Back, "reset"},
                   {Start, "pause"},
                   {LeftStick, ""},
                   {RightStick, ""},
                   {Guide, ""},
                   {Misc, ""},
                   {DpadLeft, "left"},
                   {DpadRight, "right"},
                   {DpadUp, "up"},
                   {DpadDown, "down"},
                   {LeftStickLeft, "left"},
                   {LeftStickRight, "right"},
                   {LeftStickUp, "up"},
                   {LeftStickDown, "down"},
                   {RightStickRight, ""},
                   {RightStickDown, ""}});
  }
  void openBindings(PadPart chooser = South) {
    tap(Start);
    choose("Settings", chooser);
    choose("Keys and pad", chooser);
  }
  void closeBindings() {
    for (int page = 0; page < 3; ++page) {
      tap(East);
    }
  }
  BindingsTable bindings() {
    return dynamic_cast<const BindingsPage&>(*player.game().screen().page()).table();
  }
  std::vector<std::string> prompts(std::initializer_list<const char*> names) {
    std::vector<std::string> legends;
    for (const char* name : names) {
      legends.push_back(player.game().prompts().at(name));
    }
    return legends;
  }

 private:
  std::ostringstream log_;
  Pads pads_{log_};

 public:
  Player player;
  std::optional<VirtualPad> pad;
};

class EveryPad : public testing::TestWithParam<PadBuild> {};

TEST_P(EveryPad, GivesTheSameActionFromTheSamePlace) {
  PadTable table{GetParam()};
  table.play();
  table.expectTheUsualLayout();
}

TEST_P(EveryPad, WorksTheMenusFromTheSamePlacesAndEachPressCountsOnce) {
  PadTable table{GetParam()};
  table.play({});
  table.choose("Settings");
  for (const auto& [place, row] : std::vector<std::pair<PadPart, std::size_t>>{
           {DpadDown, 1}, {LeftStickDown, 2}, {DpadUp, 1}, {LeftStickUp, 0}}) {
    table.tap(place);
    EXPECT_EQ(table.selected(), row);
  }
  for (const auto& [place, volume] : std::vector<std::pair<PadPart, int>>{
           {DpadLeft, 90}, {LeftStickLeft, 80}, {DpadRight, 90}, {LeftStickRight, 100}}) {
    table.tap(place);
    EXPECT_EQ(table.player.game().settings().masterVolume, volume);
  }
  table.choose("Keys and pad");
  table.tap(West);
  EXPECT_EQ(table.bindings().rows[0].cells[2].legend, "(←)");
  table.tap(North);
  EXPECT_EQ(table.bindings().rows[0].cells[2].legend, "");
  table.tap(East);
  table.tap(East);
  EXPECT_THAT(table.player.labels(), Contains("New game"));
}

TEST_P(EveryPad, AloneGoesFromTheTitleThroughAFightAndQuits) {
  PadTable table{GetParam(), aSkeletonAhead};
  table.play({});
  table.choose("New game");
  table.choose("Normal");
  table.tap(Start);
  table.choose("Skip the story");
  const auto skeletonStands = [&] {
    return std::ranges::any_of(table.player.view().actors, [](const ActorView& actor) {
      return actor.identity.figure == "skeleton";
    });
  };
  ASSERT_TRUE(skeletonStands());
  for (int blow = 0; blow < 200 && skeletonStands(); ++blow) {
    table.tap(West);
  }
  EXPECT_FALSE(skeletonStands());
  EXPECT_FALSE(table.pad->pulses().empty());
  table.tap(Start);
  table.choose("Quit");
  EXPECT_TRUE(table.player.game().hasQuit());
}

TEST_P(EveryPad, BindsATriggerByItsPlace) {
  PadTable table{GetParam()};
  table.play();
  table.openBindings();
  table.tap(South);
  table.tap(LeftTrigger);
  table.closeBindings();
  EXPECT_THAT(table.actionsOf(LeftTrigger), ElementsAre("left", "cycle"));
  const Value file = readJsonFile(table.player.files().settings);
  EXPECT_EQ(file.find("bindings")->find("left")->find("pad")->items().at(0).text(), "leftTrigger");
}

TEST_P(EveryPad, GetsTheUsualLayoutFromAReleasedFileWhosePadWasNeverRebound) {
  PadTable table{GetParam()};
  table.playWithReleased("keys-rebound.json");
  table.expectTheUsualLayout();
  EXPECT_EQ(table.player.game().settings().musicVolume, 40);
  EXPECT_TRUE(table.player.game().settings().bindings.buttonsOf(Key::N).holds(Button::Jump));
}

INSTANTIATE_TEST_SUITE_P(Pads, EveryPad,
                         testing::Values(PadBuild::wiredXbox(), PadBuild::bluetoothXbox(),
                                         PadBuild::dualSense(), PadBuild::switchPro()),
                         [](const auto& info) { return info.param.name; });

TEST(SeveralPads, PromptsNameTheButtonsOfTheOneInHand) {
  PadTable table{PadBuild::wiredXbox()};
  table.play();
  const auto promptsOf = [&](VirtualPad& pad) {
    for (const float share : {0.0F, 1.0F, 0.0F}) {
      pad.push(LeftShoulder, share);
      table.wait(1);
    }
    return table.prompts({"jump", "attack", "item", "pause", "menuBack"});
  };
  VirtualPad xbox{PadBuild::bluetoothXbox()};
  VirtualPad sony{PadBuild::dualSense()};
  VirtualPad nintendo{PadBuild::switchPro()};
  EXPECT_THAT(promptsOf(sony), ElementsAre("(✕)", "(□)", "(R2)", "(Options)", "(○)"));
  EXPECT_THAT(promptsOf(nintendo), ElementsAre("(B)", "(Y)", "(ZR)", "(+)", "(A)"));
  EXPECT_THAT(promptsOf(xbox), ElementsAre("(A)", "(X)", "(RT)", "(Menu)", "(B)"));
  EXPECT_THAT(promptsOf(*table.pad), ElementsAre("(A)", "(X)", "(RT)", "(Start)", "(B)"));
  table.player.tap(Key::L);
  EXPECT_THAT(table.prompts({"jump"}), ElementsAre("Space"));
}

TEST(SeveralPads, AControlIsHeldUntilTheLastLetsGo) {
  PadTable table{PadBuild::wiredXbox()};
  VirtualPad other{PadBuild::dualSense()};
  table.play();
  other.push(DpadRight);
  table.tap(DpadRight);
  EXPECT_THAT(table.actionsOf(LeftStick), ElementsAre("right"));
  other.push(DpadRight, 0.0F);
  EXPECT_THAT(table.actionsOf(LeftStick), IsEmpty());
}

TEST(HotPlug, UnpluggingInAFightPausesAndLetsGoAndAnotherPadCarriesOn) {
  PadTable table{PadBuild::dualSense(), aSkeletonAhead};
  table.play();
  table.pad->push(LeftStickRight);
  table.pad->push(LeftShoulder);
  EXPECT_THAT(table.actionsOf(LeftStick), ElementsAre("right", "shield"));
  table.pad.reset();
  table.wait(1);
  EXPECT_TRUE(table.isPaused());
  EXPECT_THAT(table.prompts({"menuChoose"}), ElementsAre("Enter"));

  table.pad.emplace(PadBuild::switchPro());
  table.wait(1);
  table.choose("Resume");
  table.wait(10);
  EXPECT_THAT(table.actionsOf(LeftStick), IsEmpty());
}

TEST(HotPlug, APadThatNobodyTouchedLeavesWithoutAPause) {
  PadTable table{PadBuild::wiredXbox()};
  table.play();
  table.pad.reset();
  table.wait(2);
  EXPECT_FALSE(table.isPaused());
}

TEST(PadSticks, DriftAndAStickThatIsStuckFromTheStartDoNothing) {
  PadTable table{PadBuild::bluetoothXbox()};
  table.pad->push(LeftStickRight);
  table.play();
  table.pad->push(LeftStickRight, 0.9F);
  table.pad->push(LeftStickDown, 0.3F);
  EXPECT_THAT(table.actionsOf(LeftStick), IsEmpty());
}

TEST(PadFocus, WithoutItAPadIsNeitherHeardNorInUse) {
  PadTable table{PadBuild::dualSense()};
  table.play();
  table.player.send(sf::Event::LostFocus);
  table.tap(South);
  EXPECT_TRUE(table.isPaused());
  EXPECT_FALSE(table.player.game().padIsInUse());
  table.player.send(sf::Event::GainedFocus);
  table.tap(South);
  EXPECT_FALSE(table.isPaused());
  EXPECT_TRUE(table.player.game().padIsInUse());
  table.wait(2 * ticksPerSecond);
  EXPECT_FALSE(table.player.game().padIsInUse());
}

TEST(UnknownPad, ReachesTheBindingsAndIsBoundByItself) {
  PadTable table{PadBuild::nameless()};
  table.play();
  // Its button 0 is at the top.
  table.openBindings(North);
  EXPECT_THAT(table.prompts({"menuChoose", "menuBack"}), ElementsAre("(1)", "(2)"));
  for (const PadPart place : {North, RightStick, LeftStickDown, North, LeftTrigger}) {
    table.tap(place);
  }
  EXPECT_EQ(table.bindings().rows[0].cells[2].legend, "(8)");
  EXPECT_EQ(table.bindings().rows[1].cells[2].legend, "(Axis z+)");
  table.closeBindings();
  EXPECT_THAT(table.actionsOf(LeftTrigger), ElementsAre("right", "cycle"));
  EXPECT_EQ(readSettings(readJsonFile(table.player.files().settings)),
            table.player.game().settings());
  table.wait(2 * ticksPerSecond);
  EXPECT_FALSE(table.player.game().padIsInUse()) << "a trigger at rest is not held";
}

TEST(ReleasedPadBindings, KeepTheirButtonsAndAreNamedByWhatIsPrintedThere) {
  PadTable table{PadBuild::bluetoothXbox()};
  table.playWithReleased("bluetooth-xbox-rebound.json");
  const std::map<PadPart, std::string> asRebound{
      {South, "jump"},    {East, "interact"},       {West, "attack"},
      {North, "special"}, {LeftShoulder, "dash"},   {RightShoulder, "shield"},
      {Start, "pause"},   {RightStickDown, "item"}, {RightStickRight, "cycle"},
      {DpadLeft, "left"}, {LeftStickUp, "up"}};
  table.expectActions(asRebound);
  table.tap(South);
  EXPECT_THAT(table.prompts({"attack", "dash", "item", "pause"}),
              ElementsAre("(X)", "(LB)", "(R↓)", "(Menu)"));

  const Bindings before = table.player.game().settings().bindings;
  table.player.tap(fullScreenKey);
  EXPECT_EQ(readSettings(readJsonFile(table.player.files().settings)).bindings, before);
}

TEST(ReleasedPadBindings, LeaveTheMenusByPlaceAndAResetGivesTheUsualLayout) {
  PadTable table{PadBuild::bluetoothXbox()};
  table.playWithReleased("bluetooth-xbox-rebound.json");
  table.openBindings();
  table.tap(South);
  table.tap(RightTrigger);
  EXPECT_EQ(table.bindings().rows[0].cells[2].legend, "(RT)");
  table.tap(North);
  EXPECT_EQ(table.bindings().rows[0].cells[2].legend, "");
  table.tap(DpadUp);
  table.tap(DpadLeft);
  EXPECT_THAT(table.bindings().advice, HasSubstr("Reset to fit every pad"));
  table.tap(South);
  table.closeBindings();
  table.expectTheUsualLayout();
  EXPECT_EQ(readSettings(readJsonFile(table.player.files().settings)).bindings, Bindings{});
}

TEST(ReleasedPadBindings, FindARightStickOnTheAxesThatLinuxGivesIt) {
  for (const PadBuild& build :
       {PadBuild::wiredXbox(), PadBuild::dualSense(), PadBuild::switchPro()}) {
    SCOPED_TRACE(build.name);
    PadTable table{build};
    table.player.folder().write("config/settings.json",
                                R"({"format": 1, "bindings": {"dash": {"pad": ["u-", "v+"]}}})");
    table.play();
    table.expectActions({{RightStickLeft, "dash"}, {RightStickDown, "dash"}, {RightStickUp, ""}});
  }
}

struct Brawl {
  std::vector<VirtualPad::Motors> pulses;
  std::uint64_t hash = 0;
};

/// The hero raises his shield once, and then stands and is hit.
Brawl brawl(const std::function<void(PadTable&)>& prepare,
            const std::function<void(PadTable&)>& meddle = {}) {
  PadTable table{PadBuild::dualSense(), aSkeletonAhead};
  prepare(table);
  table.play();
  table.tap(LeftShoulder);
  if (meddle) {
    meddle(table);
  }
  while (table.player.run().ticks() < 200) {
    table.wait(1);
  }
  EXPECT_LT(table.player.view().hero.health, 100);
  return {table.pad->pulses(), table.player.run().simulation().hash()};
}

TEST(PadRumble, IsAsStrongAsTheEffectsSayAndTurningItOffChangesNothingElse) {
  const Brawl felt = brawl([](PadTable& table) {
    table.player.folder().write("content/effects.json", R"({"format": 1, "cues": {
        "hurt": {"hitStop": 3, "rumble": {"heavy": 1, "light": 0.5, "seconds": 0.1}}}})");
  });
  ASSERT_FALSE(felt.pulses.empty());
  EXPECT_EQ(felt.pulses[0].heavy, 0xFFFF);
  EXPECT_EQ(felt.pulses[0].light, 0x7FFF);

  const Brawl still = brawl([](PadTable& table) {
    table.player.folder().write("config/settings.json", R"({"format": 1, "rumble": false})");
  });
  EXPECT_TRUE(still.pulses.empty());
  EXPECT_EQ(still.hash, felt.hash);
}

TEST(PadRumble, AWeakPulseWaitsForAStrongOneToEnd) {
  PadTable table{PadBuild::wiredXbox()};
  table.player.folder().write("content/effects.json", R"({"format": 1, "cues": {
      "jump": {"rumble": {"heavy": 1, "seconds": 1}},
      "dash": {"rumble": {"light": 0.2, "seconds": 0.1}}}})");
  table.play();
  table.tap(South);
  table.tap(RightShoulder);
  table.wait(ticksPerSecond);
  EXPECT_EQ(table.pad->pulses().size(), 1U);
  table.tap(RightShoulder);
  EXPECT_EQ(table.pad->pulses().size(), 2U);
}

TEST(PadRumble, SparesAPadThatWasPutDownForTheKeyboard) {
  EXPECT_TRUE(
      brawl([](PadTable&) {}, [](PadTable& table) { table.player.tap(Key::Tab); }).pulses.empty());
}

}  // namespace
}  // namespace anabasis::virtual_pads
