#pragma once

#include "entities/Events.hpp"

namespace anabasis::events {

/// The entity lost health.
inline constexpr Event<> hurt{"hurt"};
/// The entity's health ran out. Triggered once for each life.
inline constexpr Event<> died{"died"};

}  // namespace anabasis::events
