#pragma once

#include <vector>

#include "content/definition/DefinitionBuilder.hpp"

namespace anabasis {

/// The one recipe for every NPC. The kind "npc" gives them their tasks, and the "npc" part of each
/// gives what sets it apart: its lines, and a shop or a quest.
class NPCFactory {
 public:
  /// Reads the "npc" part.
  static void readRecipe(const Value& recipe, DefinitionBuilder& builder);

  /// The kinds that are made from the recipe.
  static std::vector<Name> kindsIn(const Content& content);
};

}  // namespace anabasis
