#include "world/inspection/Specimens.hpp"

#include <fmt/format.h>

#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

void writeSpecimens(const TemporaryFolder& folder) {
  const auto creature = [&](const std::string& kind, const std::string& parent,
                            const std::string& keys) {
    folder.write("creatures/" + kind + ".json",
                 fmt::format(R"({{"format": 1, "inherits": "{}", {}}})", parent, keys));
  };
  creature("grunt", "walker", R"("health": 30, "sight": {"view": 10}, "tokens": {"priority": 1},
    "attacks": {"sword": {"type": "melee", "range": 2, "claim": 0.25, "windup": 0.5, "cooldown": 2}})");
  creature("brute", "walker",
           R"("health": 99, "movement": {"lightness": 0}, "tokens": {"priority": 3},
    "attacks": {"stomp": {"type": "shockwave", "taskName": "stomp", "range": 2.5, "cooldown": 2},
                "laser": {"type": "beam", "taskName": "laser", "range": 7}},
    "tasks": [{"type": "ranged", "priority": 13}])");
  creature("zealot", "grunt", R"("tasks": [{"type": "chase", "priority": 20}])");
  creature("bull", "walker", R"("attacks": {"charge": {"type": "charge", "range": 10}},
    "tasks": [{"type": "charge"}])");
  creature("sentry", "creature", R"("health": 30, "acting": {},
    "attacks": {"jab": {"type": "melee", "event": "jab", "range": 2}},
    "tasks": [{"type": "behaviorTree", "tree": "sentry"}])");
  folder.write("behaviors/sentry.behavior", R"({dynamic: [
    {guard: {componentPresent: "Health", values: ["V maxHealth = 30", "V currentHealth < 15", "V maxHealth > 0"],
             child: {lookAround: {time: 60}}}},
    {guard: {componentPresent: "Sight", values: ["F distance < view"],
             child: {dynamic: [{attack: {event: "jab"}}, chase]}}},
    {sleep: {time: 9}}]})");
  const std::string zap = R"({"name": "Zap", "cost": 1, "when": ["battery > 1"],
    "then": ["playerIsAlive = false"], "do": {"type": "attack", "event": "meleeAttack"}})";
  creature("golem", "automaton",
           R"("attacks": {"fist": {"type": "melee", "range": 2}},
    "planner": {"otherwise": null, "actions": [)" +
               zap + R"(,
      {"name": "Rush", "cost": 2, "when": ["isInMeleeRange == false", "canReachPlayer == true"],
       "then": ["isInMeleeRange = true"], "do": {"type": "approach", "until": ["isInMeleeRange == true"]}},
      {"name": "Punch", "cost": 3, "when": ["isInMeleeRange == true"],
       "then": ["playerIsAlive = false"], "do": {"type": "attack", "event": "meleeAttack"}},
      {"name": "Maul", "cost": 7, "when": ["isInMeleeRange == true"],
       "then": ["playerIsAlive = false"], "do": {"type": "attack", "event": "meleeAttack"}}]})");
  creature("husk", "golem", R"("planner": {"actions": [)" + zap + "]}");
  folder.write("tokens/melee.json",
               R"({"format": 1, "tag": "AIToken.Attack.Melee", "count": 2, "cooldown": 1,
    "acquire": {"and": ["inFairZone", {"or": [{"distance": 2.2}, {"recentlyHurt": 2}]}]},
    "preempt": {"recentlyHurt": 2}})");
}

const Content& specimenContent() {
  static const TemporaryFolder folder;
  static const Content content = [] {
    writeSpecimens(folder);
    return Content{ContentFiles::shipped(folder.path())};
  }();
  return content;
}

}  // namespace

Layout withSpecimens(std::vector<std::string> spawns, int meleeTokens) {
  spawns.insert(spawns.begin(), spawn("hero", 30));
  return {
      .spawns = std::move(spawns),
      .more = fmt::format(R"("tokens": {{"AIToken.Attack.Melee": {}, "AIToken.Attack.Charge": 1}})",
                          meleeTokens),
      .settings = {.invulnerable = true},
      .content = &specimenContent()};
}

}  // namespace anabasis
