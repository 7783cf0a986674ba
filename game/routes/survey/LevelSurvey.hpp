#pragma once

#include <map>
#include <optional>
#include <vector>

#include "content/Level.hpp"

namespace anabasis {

/// What the hero can reach in a level, by moves that have a margin, and whom he meets there. Fights
/// are taken as won, and timed hazards as passed.
struct LevelSurvey {
  enum class Role : std::uint8_t {
    Exit,
    Checkpoint,
    /// A pickup of an item that is kept, not used up.
    Scroll,
    Secret,
    /// Any other pickup.
    Loot
  };
  enum class Reach : std::uint8_t { OnFoot, WithSandals, Never };

  struct Goal {
    /// Only loot, secrets and what lies in them may need the sandals, and an exit never.
    bool isInReach() const {
      const bool isOptional = role == Role::Loot || (isHidden && role != Role::Exit);
      return reach == Reach::OnFoot || (reach == Reach::WithSandals && isOptional);
    }

    Name id;
    Name kind;
    Role role = Role::Loot;
    Vec2 foot;
    Reach reach = Reach::Never;
    /// It is a secret, or overlaps one.
    bool isHidden = false;
  };
  struct Npc {
    Name kind;
    Vec2 foot;
  };

  /// A gift that the hero has in the level, or wins there.
  struct Gift {
    Name item;
    bool isWonHere = false;
    /// Without it he can reach no exit.
    bool isNeeded = false;
    /// How many secrets need it, on the detour from the way out.
    int secrets = 0;
  };

  int count(Role role) const;

  /// In the order of the level's spawns.
  std::vector<Goal> goals;
  /// The foot points, from the start, of the quickest way to an exit. Empty if there is none.
  std::vector<Vec2> route;
  /// In tiles.
  float routeLength = 0.0F;
  /// The longest part of the route that passes no checkpoint.
  float longestStretch = 0.0F;
  /// Where he enters each place that he can never leave for an exit, or for a switch that he needs.
  std::vector<Vec2> deadEnds;
  /// How near he can get to the first exit that he cannot reach.
  std::optional<Vec2> nearestMiss;
  /// The level was too large to finish, so `Never` means only "not found".
  bool gaveUp = false;

  /// How many there are of each kind of creature, reserves and NPCs included.
  std::map<Name, int> cast;
  std::vector<Npc> npcs;
  std::vector<Gift> gifts;
};

class Content;

LevelSurvey surveyLevel(const Content& content, const Level& level);

}  // namespace anabasis
