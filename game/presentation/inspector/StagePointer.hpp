#pragma once

#include "presentation/inspector/DebugDraw.hpp"
#include "presentation/inspector/Session.hpp"

namespace anabasis::inspector {

/// Works the mouse over the picture, which is the current ImGui window. A drag pans and the wheel
/// zooms. A click selects, spawns or puts the hero. Returns the creature under the pointer.
EntityId followPointer(const Session& session, const DebugDraw& debugDraw);

}  // namespace anabasis::inspector
