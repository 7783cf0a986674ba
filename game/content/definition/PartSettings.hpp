#pragma once

// What a Definition can be asked for, besides the settings structs of single components.

#include <string>
#include <vector>

#include "components/combat/AttackSpec.hpp"
#include "components/fixtures/FixtureSettings.hpp"

namespace anabasis {

/// Published by "attacks": each attack, once for every phase of a boss fight in which it differs.
struct AttackList {
  std::vector<AttackSpec> attacks;
};

/// Published by "tasks": the type of each, in the order in which they break ties.
struct TaskList {
  std::vector<std::string> types;
};

/// Published by "npc".
struct NpcSettings {
  bool keepsShop = false;
  bool givesQuest = false;
};

/// Published by every fixture part, beside its own settings. One kind can be several fixtures.
struct FixtureList {
  std::vector<FixtureSettings> fixtures;
};

}  // namespace anabasis
