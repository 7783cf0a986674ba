#pragma once

#include "core/EntityId.hpp"
#include "entities/Events.hpp"

namespace anabasis {

/// What a ranged attack sends. It is also the name of the sprite.
struct ProjectileType {
  Name name;
  bool operator==(const ProjectileType&) const = default;
};

struct AttackRequest {
  EntityId target;
};

struct RangedAttackRequest {
  EntityId target;
  ProjectileType projectile;
};

struct StandingPose {
  Name clip;
};

/// What tasks trigger on their own entity.
namespace events {

inline constexpr Event<> wanderStart{"wanderStart"};
inline constexpr Event<> chaseStart{"chaseStart"};
inline constexpr Event<StandingPose> standStart{"standStart"};
inline constexpr Event<> standStop{"standStop"};
inline constexpr Event<AttackRequest> meleeAttack{"meleeAttack"};
inline constexpr Event<RangedAttackRequest> rangedAttack{"rangedAttack"};

}  // namespace events
using Stance [[deprecated("use StandingPose")]] = StandingPose;

}  // namespace anabasis
