#include "routes/following/ScriptPlanner.hpp"

#include <algorithm>
#include <cmath>

namespace anabasis::routes {
namespace {

/// The margin that a scripted leap needs, in tiles. It is less than the graph's, so that every link
/// of the graph can be scripted.
constexpr float scriptMargin = 0.06F;

float xOfStage(const RouteLeg& stage, const Spot& spot, const HeroModel& hero) {
  return stage.homeX + hero.offsetOf(spot.platform, hero.now).x;
}

}  // namespace

bool Script::isIdle() const {
  return std::ranges::all_of(frames,
                             [](const Frame& frame) { return frame.input == InputFrame{}; });
}

bool canRest(HeroModel hero) {
  // How far ahead a hero on a lift, on a belt or in a wind looks for trouble.
  constexpr Ticks liftWarning = 40;
  const bool isRiding = (hero.platform != none && !hero.level->hazardsNear.at(hero.foot).empty()) ||
                        (hero.grounded && hero.level->isSwept(hero.foot));
  const Ticks until = hero.now + (isRiding ? liftWarning : 1);
  while (hero.now < until || hero.speed != 0 || hero.isDashing()) {
    if (!hero.isSupported() || hero.isOnCrumble()) {
      return false;
    }
    hero.step({});
    if (hero.harmed || (isRiding && hero.level->isExposed(hero.foot))) {
      return false;
    }
  }
  return hero.isSupported() && !hero.isOnCrumble() && !hero.level->isExposed(hero.foot);
}

std::optional<Script> ScriptPlanner::plain(const HeroModel& hero, std::size_t stage,
                                           bool inStride) const {
  const Manner first = inStride ? Manner::Eager : Manner::Careful;
  for (const Manner manner : {first, inStride ? Manner::Careful : Manner::Eager}) {
    if (Prediction prediction{hero, {.stage = stage}}; playOut(prediction, manner, nullptr)) {
      return std::move(prediction.script);
    }
  }
  return std::nullopt;
}

std::size_t ScriptPlanner::stumblingBlock(const HeroModel& hero, std::size_t stage) const {
  Prediction prediction{hero, {.stage = stage}};
  playOut(prediction, Manner::Eager, nullptr);
  return prediction.script.stage;
}

bool ScriptPlanner::playOut(Prediction& prediction, Manner manner,
                            std::vector<Moment>* moments) const {
  constexpr std::size_t longestScript = std::size_t{40} * ticksPerSecond;
  HeroModel& hero = prediction.hero;
  Script& script = prediction.script;
  while (!hero.harmed && script.frames.size() < longestScript) {
    if (!script.frames.empty() && canRest(hero)) {
      return true;
    }
    const RouteLeg& stage = itinerary_[script.stage];
    if (!spots_[stage.at].bears(hero)) {
      return false;
    }
    if (moments != nullptr) {
      moments->push_back({hero, script.stage, script.frames.size()});
    }
    if (script.stage + 1 < itinerary_.size() && leave(prediction, manner)) {
      ++script.stage;
    } else {
      enact(hero, inputAlong(hero, stage), script.frames);
    }
  }
  return false;
}

InputFrame ScriptPlanner::inputAlong(const HeroModel& hero, const RouteLeg& stage) const {
  const Spot& spot = spots_[stage.at];
  if (spot.support != Support::Rung) {
    return steerTo(hero, xOfStage(stage, spot, hero));
  }
  if (isThere(hero, stage, Manner::Eager)) {
    return {};
  }
  return {hero.foot.y < spot.foot.y ? Button::Up : Button::Down};
}

bool ScriptPlanner::isThere(const HeroModel& hero, const RouteLeg& stage, Manner manner) const {
  // In tiles: just before the hero would start to brake.
  constexpr float inStride = 0.7F;
  const Spot& spot = spots_[stage.at];
  if (spot.support == Support::Rung) {
    return std::abs(hero.foot.y - spot.foot.y) <=
           hero.level->hero.climbSpeed * secondsPerTick * 0.52F;
  }
  const float gap = std::abs(hero.foot.x - xOfStage(stage, spot, hero));
  return manner == Manner::Eager ? gap < inStride : gap < 0.05F && hero.speed == 0;
}

bool ScriptPlanner::leave(Prediction& prediction, Manner manner) const {
  const RouteLeg& stage = itinerary_[prediction.script.stage];
  if (stage.link == nullptr) {
    return stage.prize ? prediction.hero.body().overlaps(*stage.prize)
                       : isThere(prediction.hero, stage, manner);
  }
  if (!isThere(prediction.hero, stage, manner)) {
    return false;
  }
  return stage.link->kind == MoveLink::Kind::Climb ? climb(prediction) : leap(prediction, manner);
}

bool ScriptPlanner::climb(Prediction& prediction) const {
  const MoveLink& link = *itinerary_[prediction.script.stage].link;
  const Spot& to = spots_[link.to];
  const Button way = to.foot.y > spots_[link.from].foot.y ? Button::Up : Button::Down;
  HeroModel hero = prediction.hero;
  Trail trail;
  while (!to.bears(hero)) {
    if (hero.harmed || !hero.isSupported() || trail.size() > ticksPerSecond) {
      return false;
    }
    InputFrame input = hero.climbing ? InputFrame{} : steerTo(hero, to.foot.x);
    input.set(way, std::abs(hero.foot.x - to.foot.x) < 0.3F || hero.climbing);
    enact(hero, input, trail);
  }
  prediction.hero = hero;
  prediction.script.frames.insert(prediction.script.frames.end(), trail.begin(), trail.end());
  return true;
}

bool ScriptPlanner::leap(Prediction& prediction, Manner manner) const {
  const RouteLeg& stage = itinerary_[prediction.script.stage];
  const MoveLink& link = *stage.link;
  Trail& frames = prediction.script.frames;
  const std::size_t first = frames.size();
  const auto works = [&](const Leap& tried, const Spot& aim) {
    HeroModel hero = prediction.hero;
    if (!fly(hero, tried, aim, frames) ||
        (stage.prize && !touches(frames, first, *stage.prize, *hero.level)) ||
        !hasMargin(prediction.hero, tried, aim, manner == Manner::Bold ? 0.0F : scriptMargin,
                   stage.prize)) {
      frames.resize(first);
      return false;
    }
    prediction.script.flights.push_back({first, frames.size(), tried, link.aim, &link});
    prediction.hero = hero;
    return true;
  };
  const Spot& aim = spots_[link.aim];
  if (manner != Manner::Eager || aim.support == Support::Lift || aim.support == Support::Rung) {
    return works(link.leap, aim);
  }
  // By aiming for where he goes next, the hero lands at a run.
  Spot onward = aim;
  onward.homeX = itinerary_[prediction.script.stage + 1].homeX;
  Leap later = link.leap;
  later.runUp += 4;
  return works(link.leap, onward) ||
         (prediction.hero.speed != 0 && later.start == Leap::Start::Jump && works(later, onward)) ||
         works(link.leap, aim);
}

}  // namespace anabasis::routes
