#pragma once

#include "presentation/inspector/DebugDraw.hpp"
#include "presentation/inspector/Session.hpp"

namespace anabasis::inspector {

/// The overlays that are switched on. `pointed` is the creature under the pointer, if any.
void drawWorldMarks(const Session& session, const DebugDraw& debugDraw, EntityId pointed);
/// The sentences of the selected and the pointed creature or, with neither, of the nearest few.
void drawCaptions(const Session& session, const Lens& lens, EntityId pointed);
/// For the free camera: outlines the hidden rooms and, from afar, names the rooms and puts a dot on
/// each creature.
void drawLandmarks(const Session& session, const DebugDraw& debugDraw);

}  // namespace anabasis::inspector
