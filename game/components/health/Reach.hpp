#pragma once

#include "entities/Entity.hpp"

namespace anabasis {

/// Whether no rock or shut gate lies between a point and some part of a body: its middle, or its
/// nearest point.
bool hasClearLine(Vec2 from, const Entity& target);
/// Whether a burst at `point` touches the target. It does not go through rock.
bool burstReaches(Vec2 point, float radius, const Entity& target);

}  // namespace anabasis
