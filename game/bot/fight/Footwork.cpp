#include "bot/fight/Footwork.hpp"

#include <algorithm>

namespace anabasis::bot {

Footwork::Footwork(const Definition& hero, const routes::Course& course,
                   const routes::Sightings& sightings)
    : tracker_(course, sightings),
      whileShielding_(heroFigure(hero, "run", "whileShielding").number()),
      whileThrusting_(heroFigure(hero, "run", "whileThrusting").number()),
      parryWindow_(heroFigure(hero, "shield", "parryTicks").integer()),
      parryCooldown_(heroFigure(hero, "shield", "parryCooldown").duration()),
      throwDuration_(heroFigure(hero, "javelin", "cooldown").duration()) {
  for (const Value& thrust : heroFigure(hero, "spear", "chain").items()) {
    thrustDurations_.push_back(thrust.find("duration")->duration());
  }
}

const Stance& Footwork::feel(const Situation& situation) {
  tracker_.observe(situation.view);
  static_cast<routes::HeroModel&>(stance_) = tracker_.model();
  stance_.facing = sign(situation.hero.facing);

  const ClipChoice& arms = situation.hero.appearance.overlay;
  const float progress = arms.progress.value_or(1.0F);
  if (arms.clip.text().starts_with("thrust")) {
    const std::size_t link = arms.clip == "thrust3" ? 2 : (arms.clip == "thrust2" ? 1 : 0);
    const float duration = toSeconds(thrustDurations_[std::min(link, thrustDurations_.size() - 1)]);
    stance_.thrusting = toTicks(duration * (1.0F - progress)) + 1;
    stance_.committed = progress <= 0.5F ? toTicks(duration * (0.5F - progress)) + 2 : 0;
  } else if (arms.clip == "throw" && stance_.committed == 0) {
    stance_.committed = throwDuration_;
  }
  return stance_;
}

void Footwork::commit(InputFrame input) {
  tracker_.act(input);
  step(stance_, input);
}

void Footwork::step(Stance& stance, InputFrame input) const {
  for (Ticks* timer :
       {&stance.thrusting, &stance.committed, &stance.parrying, &stance.parryCooling}) {
    *timer = std::max(*timer - 1, 0);
  }
  const float facing = stance.facing;
  slowDown(stance);
  stance.step(input);
  if (stance.hasDashed()) {
    stance.thrusting = stance.committed = 0;
  } else if (stance.committed > 0) {
    stance.facing = facing;
  }
  const bool raised = input.holds(Button::Shield) && !stance.hasDashed() && !stance.climbing &&
                      stance.committed == 0;
  if (raised && !stance.shielding && stance.parryCooling == 0) {
    stance.parrying = parryWindow_;
    stance.parryCooling = parryCooldown_;
  }
  stance.shielding = raised;
}

void Footwork::slowDown(Stance& stance) const {
  const float share =
      (stance.shielding ? whileShielding_ : 1.0F) * (stance.thrusting > 0 ? whileThrusting_ : 1.0F);
  if (stance.grounded && share < 1.0F) {
    // The coming step adds its own share of speed.
    const routes::HeroMoves& moves = stance.course->hero;
    const float most = std::max(moves.runSpeed * share - moves.speedStep, 0.0F);
    stance.speed = std::clamp(stance.speed, -most, most);
  }
}

const Value& heroFigure(const Definition& hero, std::string_view move, std::string_view key) {
  return *settingOf(hero, "hero", move)->find(key);
}

InputFrame steering(float direction) {
  return steered({}, direction);
}

InputFrame steered(InputFrame input, float direction) {
  input.set(Button::Left, direction < 0.0F);
  input.set(Button::Right, direction > 0.0F);
  return input;
}

}  // namespace anabasis::bot
