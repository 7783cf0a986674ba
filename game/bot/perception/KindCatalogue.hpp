#pragma once

#include <cstdint>
#include <unordered_map>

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
  /// A part of the level that attacks, or flies about: a beam trap, a storm or a loose body.
  Trap,
};

/// What a player knows of one kind of thing before he meets it.
struct KindFacts {
  Role role = Role::Scenery;
  bool flies = false;

  /// Null for a missile, a dropped tool and the like.
  const Definition* definition = nullptr;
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
  // For things that have no definition.
  KindFacts missile_{.role = Role::Missile};
  KindFacts scenery_;
};

KindFacts factsOf(const Definition& definition);

}  // namespace anabasis::bot
