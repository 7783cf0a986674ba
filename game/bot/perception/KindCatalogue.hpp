#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "content/Content.hpp"
#include "content/Level.hpp"
#include "world/view/View.hpp"

namespace anabasis::bot {

/// What a thing is to a player.
enum class Role : std::uint8_t {
  Scenery,
  Foe,
  /// An NPC or a harmless creature.
  Bystander,
  Missile,
  /// Breaking it drops loot, or keeps it from a foe.
  Breakable,
  Pickup,
  Checkpoint,
  Exit,
  Gate,
};

/// What a warning does not show, and a player learns by meeting the attack.
struct AttackLore {
  Warning::Shape shape = Warning::Shape::Blow;
  /// Of whatever travels, in tiles a second.
  float speed = 0.0F;
  Ticks strike = toTicks(0.1F);
};

struct KindFacts {
  Role role = Role::Scenery;
  bool flies = false;
  std::vector<AttackLore> attacks;
  /// Null for a missile, a dropped tool and the like.
  const Definition* definition = nullptr;

  /// The attack that is foretold by this shape.
  AttackLore attackShowing(Warning::Shape shape) const;
};

/// What a practised player knows of everything in a level. It is read from the definitions, so a
/// new creature needs nothing added here.
class KindCatalogue {
 public:
  /// Both must outlive it.
  KindCatalogue(const Content& content, const Level& level);

  const KindFacts& of(const ActorView& actor) const;

 private:
  /// By the hash of a spawn id, and of a kind.
  std::unordered_map<std::uint64_t, KindFacts> spawns_;
  std::unordered_map<std::uint64_t, KindFacts> kinds_;
  /// These two are for things that have no definition.
  KindFacts missile_{.role = Role::Missile};
  KindFacts scenery_;
};

KindFacts factsOf(const Definition& definition);

/// The value of `key` in a part of a definition, or null.
const Value* settingOf(const Definition& definition, std::string_view part, std::string_view key);

}  // namespace anabasis::bot
