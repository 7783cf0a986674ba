#include "routes/model/FixtureTracker.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace anabasis::routes {
namespace {

Ticks elapsedOf(const ClipChoice& pose, Ticks duration) {
  return static_cast<Ticks>(
      std::lround(pose.progress.value_or(0.0F) * static_cast<float>(duration)));
}

/// How far the lift is from where, and from how fast, it would be at that age.
float misfitOf(const MovingPlatform& lift, const ActorView& actor, Ticks age) {
  const Vec2 home{lift.box.centre().x, lift.box.min.y};
  return distance(home + lift.offsetAt(std::max(age - 1, 0)), actor.position) +
         distance(home + lift.offsetAt(std::max(age - 2, 0)), actor.previousPosition);
}

/// A lift at rest is taken to be about to leave.
Ticks ageThatFits(const MovingPlatform& lift, const ActorView& actor) {
  Ticks best = 0;
  float least = std::numeric_limits<float>::max();
  for (Ticks age = 2; age < lift.period() + 2; ++age) {
    if (const float misfit = misfitOf(lift, actor, age); misfit <= least) {
      least = misfit;
      best = age;
    }
  }
  return best;
}

}  // namespace

FixtureTracker::FixtureTracker(const LevelModel& level)
    : level_(level),
      platforms_(level.decks.size()),
      gates_(level.barriers.size()),
      beatShifts_(level.hazards.size()) {
  const auto number = [this](const auto& things, int Numbers::*field) {
    for (std::size_t index = 0; index < things.size(); ++index) {
      numbers_[things[index].label.hash()].*field = static_cast<int>(index);
    }
  };
  number(level.decks, &Numbers::platform);
  number(level.hazards, &Numbers::hazard);
  number(level.barriers, &Numbers::gate);
  forgetGates();
}

void FixtureTracker::forgetGates() {
  for (std::size_t index = 0; index < gates_.size(); ++index) {
    const Barrier& barrier = level_.barriers[index];
    gates_[index].shut = barrier.startsShut && barrier.openers.empty();
  }
  ++gateChanges_;
}

void FixtureTracker::observe(const View& view) {
  if (view.tally.deaths != deaths_ && view.hero.health > 0) {
    // The level has been set up afresh, and perhaps only just.
    deaths_ = view.tally.deaths;
    forgetGates();
    std::ranges::fill(platforms_, SeenPlatform{.shift = -view.tally.ticks});
  }
  for (SeenPlatform& seen : platforms_) {
    seen.inView = false;
  }
  for (SeenGate& seen : gates_) {
    seen.inView = false;
  }
  for (const ActorView& actor : view.actors) {
    const auto found = numbers_.find(actor.identity.label.hash());
    const Numbers numbers = found != numbers_.end() ? found->second : Numbers{};
    if (numbers.platform != none) {
      seePlatform(numbers.platform, actor, view.tally.ticks);
    }
    if (numbers.hazard != none) {
      seeHazard(numbers.hazard, actor.appearance.pose, view.tally.ticks);
    }
    if (numbers.gate != none) {
      seeGate(numbers.gate, actor.appearance.pose);
    }
  }
}

void FixtureTracker::seePlatform(int number, const ActorView& actor, Ticks now) {
  const MovingPlatform& known = level_.platform(number);
  const ClipChoice& pose = actor.appearance.pose;
  SeenPlatform& seen = platforms_[static_cast<std::size_t>(number)];
  seen.inView = true;
  if (known.isLift()) {
    if (misfitOf(known, actor, now + seen.shift) > 0.002F) {
      seen.shift = ageThatFits(known, actor) - now;
    }
  } else if (pose.clip == "cracking") {
    seen.troddenAt = now - elapsedOf(pose, known.holds) + 1;
  } else if (pose.clip == "gone") {
    seen.troddenAt = now - elapsedOf(pose, known.returnsAfter) - known.holds + 1;
  } else {
    seen.troddenAt = longAgo;
  }
}

void FixtureTracker::seeHazard(int number, const ClipChoice& pose, Ticks now) {
  const HazardSettings& beat = level_.hazard(number).beat;
  const Ticks strikesAt = beat.period - beat.active;
  const Ticks warnsAt = strikesAt - beat.warning;
  Ticks into = elapsedOf(pose, warnsAt);
  if (pose.clip == "warning") {
    into = warnsAt + elapsedOf(pose, beat.warning);
  } else if (pose.clip == "active") {
    into = strikesAt + elapsedOf(pose, beat.active);
  }
  beatShifts_[static_cast<std::size_t>(number)] = into + beat.period - now % beat.period;
}

void FixtureTracker::seeGate(int number, const ClipChoice& pose) {
  SeenGate& seen = gates_[static_cast<std::size_t>(number)];
  const bool shut = pose.clip == "shut";
  gateChanges_ += shut != seen.shut ? 1 : 0;
  seen = {.inView = true, .shut = shut};
}

bool FixtureTracker::strikes(int hazard, Ticks time) const {
  constexpr Ticks moment = 2;
  const HazardSettings& beat = level_.hazard(hazard).beat;
  const Ticks into = (time + beatShifts_[static_cast<std::size_t>(hazard)]) % beat.period;
  return into < moment || into >= beat.period - beat.active - moment;
}

}  // namespace anabasis::routes
