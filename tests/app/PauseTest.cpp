#include <gtest/gtest.h>

#include "app/Player.hpp"

namespace anabasis {

TEST(Pause, StopsTheTicksAndSoThePoison) {
  // Within two tiles he stands to talk, so the spear finds him.
  Player player{Device::Keyboard, R"({"kind": "wizard", "x": 7, "y": 1})"};
  player.launch({.run = {.level = "one"}});
  const auto poisonBites = [&player] {
    return std::ranges::any_of(player.run().simulation().journal(),
                               [](const journal::Entry& entry) {
                                 const auto* hurt = std::get_if<journal::Damaged>(&entry);
                                 return hurt != nullptr && hurt->cause == "poison";
                               });
  };
  player.wait(10);
  player.tap(Key::J);
  player.waitUntil(poisonBites);
  const Ticks paused = player.run().ticks();
  const int health = player.view().hero.health;

  player.pause();
  player.wait(10 * ticksPerSecond);

  EXPECT_EQ(player.run().ticks(), paused);
  EXPECT_EQ(player.view().hero.health, health);
  player.choose("Resume");
  player.wait(ticksPerSecond);
  player.waitUntil(poisonBites);
  EXPECT_LT(player.view().hero.health, health);
}

TEST(Pause, BesideAMapTheControlsHaveAPageOfTheirOwn) {
  Player player;
  player.launch({.run = {.level = player.folder().write("hall.json", R"({"format": 1,
      "map": ["......", "......", "......", "######"], "spawns": [{"kind": "hero", "x": 2, "y": 1}],
      "rooms": [{"id": "hall", "from": [0, 1], "to": [6, 4]}]})")}});
  player.wait(10);
  player.pause();

  player.choose("Controls");
  EXPECT_EQ(player.labels(), std::vector<std::string>{"Back"});
  player.choose("Back");
  player.choose("Resume");
  EXPECT_TRUE(player.labels().empty());
}

}  // namespace anabasis
