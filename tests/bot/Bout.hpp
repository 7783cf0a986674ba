#pragma once

#include "bot/Bot.hpp"
#include "support/Scenario.hpp"

namespace anabasis {

/// A bot in a small level.
class Bout : public Scenario {
 public:
  Bout(BotStyle style, Layout layout)
      : Scenario(respawning(std::move(layout))),
        bot_(style, shippedContent(), simulation().level(), simulation().settings().seed) {}

  /// Returns whether it reached the exit in time.
  bool play(Ticks limit = 120 * ticksPerSecond) {
    while (now() < limit && simulation().outcome() == Outcome::Running) {
      const InputFrame input = bot_.answer(simulation().view());
      inputs_.push_back(input);
      run(1, input);
    }
    return simulation().outcome() == Outcome::Finished;
  }

  int damageTaken() { return simulation().tally().damage; }
  bool hasUsed(Button button) const {
    return std::ranges::any_of(inputs_, [=](InputFrame input) { return input.holds(button); });
  }
  const std::vector<InputFrame>& inputs() const { return inputs_; }

 private:
  static Layout respawning(Layout layout) {
    layout.settings.respawns = true;
    return layout;
  }

  Bot bot_;
  std::vector<InputFrame> inputs_;
};

/// A flat hall, with the hero near one end and the exit at the other.
inline Layout hallWith(std::vector<std::string> spawns) {
  spawns.push_back(spawn("hero", 12));
  spawns.push_back(spawn("exit", 57));
  return {.spawns = std::move(spawns)};
}

}  // namespace anabasis
