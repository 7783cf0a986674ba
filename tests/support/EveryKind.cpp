#include "support/EveryKind.hpp"

namespace anabasis {

Layout everyKind(std::uint64_t seed) {
  Layout layout{.spawns = {spawn("hero", 30), spawn("battery", 16, 4), spawn("medikit", 44, 4)},
                .settings = {.seed = seed, .respawns = true}};
  layout.map[10].replace(14, 8, "========").replace(38, 8, "========");
  layout.map[7].replace(25, 9, "=========");
  layout.map[12][24] = '#';
  Random random{seed};
  for (const auto& [kind, definition] : shippedContent().definitions()) {
    if (definition->has("tasks") && !definition->isAbstract) {
      layout.spawns.push_back(spawn(kind, random.between(4.0F, 22.0F)));
      layout.spawns.push_back(spawn(kind, random.between(34.0F, 56.0F)));
    }
  }
  return layout;
}

}  // namespace anabasis
