#pragma once

#include <optional>

#include "content/Level.hpp"
#include "presentation/world/ActorVisuals.hpp"
#include "presentation/world/Camera.hpp"
#include "world/view/View.hpp"

namespace anabasis {

/// What the camera should frame: the hero, his room and whoever he fights. Nothing without a hero.
/// `terrain` is the level's as it shows, with the unseen rooms filled in.
std::optional<Camera::Subject> cameraSubjectIn(const View& view, const ActorVisuals& visuals,
                                               const Level& level, const TerrainShape& terrain);

}  // namespace anabasis
