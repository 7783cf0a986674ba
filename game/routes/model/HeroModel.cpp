#include "routes/model/HeroModel.hpp"

#include "components/hero/rules/HeroArms.hpp"

namespace anabasis::routes {

void HeroModel::step(InputFrame input) {
  const HeroSettings& settings = level->hero.settings;
  HeroStep step = beginStep(input);
  hero_rules::chooseMode(*this, step, settings.movement);
  const Vec2 current = flow();
  step.updraught = current.y;
  hero_rules::tryThrust(*this, step, settings.spear);
  if (javelins > 0 && hero_rules::wantsToThrow(*this, step)) {
    --javelins;
    hero_rules::beginThrow(*this, step, settings.javelin);
  }
  hero_rules::tryShield(*this, step, settings.shield);
  const Vec2 velocity = hero_rules::chooseVelocity(*this, step, settings.movement);
  facing = sign(step.facing);
  foot.x += step.nudge;

  const float actualRise = move(velocity, climbing ? 0.0F : current.x);
  step.grounded = grounded;
  hero_rules::settle(*this, step, actualRise);

  held = input;
  ++now;
  tread();
  harmed = harmed || isInHarm();
}

HeroStep HeroModel::beginStep(InputFrame input) const {
  constexpr float clumsyJump = 0.985F;
  return {.map = level->map,
          .now = now,
          .input = {input, held},
          .foot = foot,
          .size = level->hero.size,
          .grounded = grounded,
          .onOneWayFloor = grounded && (platform != none ||
                                        level->map.at(foot - Vec2{0.0F, 0.5F}) != Tile::Solid),
          .floorRise = strideOf(platform).y * ticksPerSecond,
          .airJumps = airJumps,
          .jumpStrength = clumsy ? clumsyJump : 1.0F,
          .mayMeetRock = level->mayMeetRock(foot),
          .mayGlide = mayGlide,
          .facing = side()};
}

}  // namespace anabasis::routes
