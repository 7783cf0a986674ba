#include "bot/route/Rehearsal.hpp"

#include <algorithm>
#include <cmath>

namespace anabasis::routes {
namespace {

/// In tiles. It is less than the graph's, so that what the graph promises is always on offer.
constexpr float rehearsalMargin = 0.06F;

float xOfStage(const Stage& stage, const Spot& spot, const HeroModel& hero) {
  return stage.homeX + hero.offsetOf(spot.deck, hero.now).x;
}

}  // namespace

bool Script::isIdle() const {
  return std::ranges::all_of(frames,
                             [](const Frame& frame) { return frame.input == InputFrame{}; });
}

bool canRest(HeroModel hero) {
  // How far ahead a rider looks for hazards.
  constexpr Ticks liftWarning = 40;
  const bool isRiding = hero.deck != none && !hero.course->hazardsNear.at(hero.foot).empty();
  const Ticks until = hero.now + (isRiding ? liftWarning : 1);
  while (hero.now < until || hero.speed != 0 || hero.isDashing()) {
    if (!hero.isSupported() || hero.isOnCrumble()) {
      return false;
    }
    hero.step({});
    if (hero.harmed || (isRiding && hero.course->isExposed(hero.foot))) {
      return false;
    }
  }
  return hero.isSupported() && !hero.isOnCrumble() && !hero.course->isExposed(hero.foot);
}

std::optional<Script> Rehearsal::plain(const HeroModel& hero, std::size_t stage,
                                       bool inStride) const {
  const Manner first = inStride ? Manner::Eager : Manner::Careful;
  for (const Manner manner : {first, inStride ? Manner::Careful : Manner::Eager}) {
    if (Take take{hero, {.stage = stage}}; playOut(take, manner, nullptr)) {
      return std::move(take.script);
    }
  }
  return std::nullopt;
}

std::size_t Rehearsal::stumblingBlock(const HeroModel& hero, std::size_t stage) const {
  Take take{hero, {.stage = stage}};
  playOut(take, Manner::Eager, nullptr);
  return take.script.stage;
}

bool Rehearsal::playOut(Take& take, Manner manner, std::vector<Moment>* moments) const {
  constexpr std::size_t longestScript = std::size_t{40} * ticksPerSecond;
  HeroModel& hero = take.hero;
  Script& script = take.script;
  while (!hero.harmed && script.frames.size() < longestScript) {
    if (!script.frames.empty() && canRest(hero)) {
      return true;
    }
    const Stage& stage = itinerary_[script.stage];
    if (!spots_[stage.at].bears(hero)) {
      return false;
    }
    if (moments != nullptr) {
      moments->push_back({hero, script.stage, script.frames.size()});
    }
    if (script.stage + 1 < itinerary_.size() && leave(take, manner)) {
      ++script.stage;
    } else {
      enact(hero, inputAlong(hero, stage), script.frames);
    }
  }
  return false;
}

InputFrame Rehearsal::inputAlong(const HeroModel& hero, const Stage& stage) const {
  const Spot& spot = spots_[stage.at];
  if (spot.support != Support::Rung) {
    return steerTo(hero, xOfStage(stage, spot, hero));
  }
  if (isThere(hero, stage, Manner::Eager)) {
    return {};
  }
  return {hero.foot.y < spot.foot.y ? Button::Up : Button::Down};
}

bool Rehearsal::isThere(const HeroModel& hero, const Stage& stage, Manner manner) const {
  // In tiles: just before he would start to brake.
  constexpr float inStride = 0.7F;
  const Spot& spot = spots_[stage.at];
  if (spot.support == Support::Rung) {
    return std::abs(hero.foot.y - spot.foot.y) <=
           hero.course->hero.climbSpeed * secondsPerTick * 0.52F;
  }
  const float gap = std::abs(hero.foot.x - xOfStage(stage, spot, hero));
  return manner == Manner::Eager ? gap < inStride : gap < 0.05F && hero.speed == 0;
}

bool Rehearsal::leave(Take& take, Manner manner) const {
  const Stage& stage = itinerary_[take.script.stage];
  if (stage.link == nullptr) {
    return stage.prize ? take.hero.body().overlaps(*stage.prize)
                       : isThere(take.hero, stage, manner);
  }
  if (!isThere(take.hero, stage, manner)) {
    return false;
  }
  return stage.link->kind == Link::Kind::Climb ? climb(take) : leap(take, manner);
}

bool Rehearsal::climb(Take& take) const {
  const Link& link = *itinerary_[take.script.stage].link;
  const Spot& to = spots_[link.to];
  const Button way = to.foot.y > spots_[link.from].foot.y ? Button::Up : Button::Down;
  HeroModel hero = take.hero;
  Trail trail;
  while (!to.bears(hero)) {
    if (hero.harmed || !hero.isSupported() || trail.size() > ticksPerSecond) {
      return false;
    }
    InputFrame input = hero.climbing ? InputFrame{} : steerTo(hero, to.foot.x);
    input.set(way, std::abs(hero.foot.x - to.foot.x) < 0.3F || hero.climbing);
    enact(hero, input, trail);
  }
  take.hero = hero;
  take.script.frames.insert(take.script.frames.end(), trail.begin(), trail.end());
  return true;
}

bool Rehearsal::leap(Take& take, Manner manner) const {
  const Stage& stage = itinerary_[take.script.stage];
  const Link& link = *stage.link;
  Trail& frames = take.script.frames;
  const std::size_t first = frames.size();
  const auto works = [&](const Leap& tried, const Spot& aim) {
    HeroModel hero = take.hero;
    if (!fly(hero, tried, aim, frames) ||
        (stage.prize && !touches(frames, first, *stage.prize, *hero.course)) ||
        !hasMargin(take.hero, tried, aim, manner == Manner::Bold ? 0.0F : rehearsalMargin,
                   stage.prize)) {
      frames.resize(first);
      return false;
    }
    take.script.flights.push_back({first, frames.size(), tried, link.aim, &link});
    take.hero = hero;
    return true;
  };
  const Spot& aim = spots_[link.aim];
  if (manner != Manner::Eager || aim.support == Support::Lift || aim.support == Support::Rung) {
    return works(link.leap, aim);
  }
  // Aiming for where he goes next, he lands at a run.
  Spot onward = aim;
  onward.homeX = itinerary_[take.script.stage + 1].homeX;
  Leap later = link.leap;
  later.runUp += 4;
  return works(link.leap, onward) ||
         (take.hero.speed != 0 && later.start == Leap::Start::Jump && works(later, onward)) ||
         works(link.leap, aim);
}

}  // namespace anabasis::routes
