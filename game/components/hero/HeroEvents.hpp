#pragma once

#include "core/Vec2.hpp"
#include "entities/Events.hpp"

/// Triggered on the hero.
namespace anabasis::events {

/// He starts afresh, after a death or a trial's reset: whatever he was doing or suffering ends.
inline constexpr Event<> restored{"restored"};
/// He touched a checkpoint.
inline constexpr Event<> rested{"rested"};
/// His down thrust struck something.
inline constexpr Event<> bounced{"bounced"};

}  // namespace anabasis::events

namespace anabasis {

class Entity;

/// Puts the hero at `foot`, alive and whole.
void restoreHero(Entity& hero, Vec2 foot);

}  // namespace anabasis
