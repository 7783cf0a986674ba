#pragma once

#include <string>
#include <vector>

#include "components/combat/AttackSpec.hpp"
#include "content/definition/Definition.hpp"

namespace anabasis {

class Content;

/// A definition while it is being read: what its later parts may need to know of the earlier.
struct DefinitionBuilder {
  struct Attack {
    std::string type;
    AttackSpec spec;
  };

  const Content& content;
  Definition definition;
  std::vector<Attack> attacks;
  /// A tree that is written in the file has leaves, which work through "acting".
  mutable bool needsActing = false;

  /// An event that no attack answers would leave the creature threatening for ever, so it is a
  /// fault at `where`.
  const AttackSpec& attackAnswering(const Name& event, const Value& where) const;

  static constexpr Ticks usualCryLasts = toTicks(1.3F);
  /// Gives the creature what leaves work through, unless it has that already.
  void addActing(Ticks cryLasts = usualCryLasts);

  /// Lets anybody ask the definition for these settings by their type. Returns them, for add().
  template <class Settings>
  Settings publish(Settings settings) {
    definition.settings.set(settings);
    return settings;
  }

  /// Every entity of this kind will get a `Type` made from copies of the arguments.
  template <class Type, class... Arguments>
  void add(Arguments... arguments) {
    definition.builders.push_back(builderOf<Type>(std::move(arguments)...));
  }

  template <class Type, class... Arguments>
  static Builder builderOf(Arguments... arguments) {
    return [=](Entity& entity, const SpawnContext&) { entity.add<Type>(arguments...); };
  }
};

/// A name that leaves room for the endings that the game adds to it.
Name readShortName(const Value& value);
Name shortKeyOf(const Value& member);

std::vector<std::string> readTexts(const std::vector<Value>& items);

using Draft [[deprecated("use DefinitionBuilder")]] = DefinitionBuilder;

}  // namespace anabasis
