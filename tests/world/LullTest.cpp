#include <gmock/gmock.h>

#include "support/Scenario.hpp"
#include "world/trace/LullWatch.hpp"

namespace anabasis {

TEST(Lull, LastsUntilSomethingToDoIsNear) {
  for (const auto& [kind, isSomething] : {std::pair{"skeleton", true},
                                          {"hermes", true},
                                          {"lever", true},
                                          {"secret", true},
                                          {"fire_jet", true},
                                          {"coin", false},
                                          {"sign", false}}) {
    Scenario scenario{{.spawns = {spawn("hero", 3), spawn(kind, 50)}}};
    LullWatch watch;
    std::optional<Lull> lull;
    while (!lull && scenario.now() < 6 * ticksPerSecond) {
      scenario.run(1, {Button::Right});
      lull = watch.observe(scenario.simulation());
    }

    EXPECT_EQ(lull.has_value(), isSomething) << kind;
    EXPECT_NEAR(toSeconds(lull.value_or(Lull{255}).length), 4.25F, 0.6F) << kind;
  }
}

}  // namespace anabasis
