#include "routes/model/HeroMoves.hpp"

#include <algorithm>
#include <cmath>

#include "data/Fields.hpp"

namespace anabasis::routes {
namespace {

const Value& heroValue(const Definition& hero, std::string_view key) {
  return Fields{Fields{hero.source}.required("hero")}.required(key);
}

float runFigure(const Definition& hero, std::string_view key) {
  return Fields{heroValue(hero, "run")}.required(key).number();
}

JumpSettings jumpOf(const Definition& hero) {
  Fields fields{heroValue(hero, "jump")};
  return {.tapHeight = fields.required("tap").number(),
          .heldHeight = fields.required("held").number(),
          .secondsToPeak = fields.required("toPeak").number(),
          .fallSpeed = fields.required("fallSpeed").number(),
          .coyote = fields.required("coyoteTicks").integer(),
          .cornerSlide = fields.required("cornerSlide").number()};
}

DashSettings dashOf(const Definition& hero) {
  Fields fields{heroValue(hero, "dash")};
  return {.length = fields.required("length").number(),
          .duration = fields.required("duration").duration(),
          .cooldown = fields.required("cooldown").duration()};
}

}  // namespace

HeroMoves::HeroMoves(const Definition& hero)
    : size(hero.size),
      runSpeed(runFigure(hero, "speed")),
      speedStep(runSpeed / runFigure(hero, "toFullSpeed") * secondsPerTick),
      climbSpeed(heroValue(hero, "climbSpeed").number()),
      jump(jumpOf(hero)),
      arc(jump),
      dash(dashOf(hero)) {}

float HeroMoves::widest(float rise, int airJumps) const {
  // In tiles: the run to the brink, and the toehold at the far side.
  constexpr float overhangs = 2.0F;
  const float drop = std::max(jump.heldHeight - rise, 0.0F);
  const float falling = std::sqrt(2 * drop / arc.gravity(0.0F, false)) + drop / jump.fallSpeed / 3;
  const float arcs = jump.secondsToPeak * static_cast<float>(1 + 2 * airJumps);
  return runSpeed * (arcs + falling) + overhangs;
}

}  // namespace anabasis::routes
