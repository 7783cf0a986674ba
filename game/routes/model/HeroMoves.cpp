#include "routes/model/HeroMoves.hpp"

#include <algorithm>
#include <cmath>

namespace anabasis::routes {

HeroMoves::HeroMoves(const Definition& hero)
    : settings(hero.get<HeroSettings>()),
      size(hero.size),
      runSpeed(settings.movement.run.speed),
      speedStep(settings.movement.run.speedStep()),
      climbSpeed(settings.movement.climbSpeed),
      jump(settings.movement.jump),
      arc(jump),
      dash(settings.movement.dash) {}

float HeroMoves::widest(float rise, int airJumps) const {
  // In tiles: the run to the brink, and the toehold at the far side.
  constexpr float overhangs = 2.0F;
  const float drop = std::max(jump.heldHeight - rise, 0.0F);
  const float falling = std::sqrt(2 * drop / arc.gravity(0.0F, false)) + drop / jump.fallSpeed / 3;
  const float arcs = jump.secondsToPeak * static_cast<float>(1 + 2 * airJumps);
  return runSpeed * (arcs + falling) + overhangs;
}

float HeroMoves::widestGlide(float rise) const {
  return widest(jump.heldHeight, 0) +
         runSpeed * std::max(jump.heldHeight - rise, 0.0F) / jump.glideSpeed;
}

}  // namespace anabasis::routes
