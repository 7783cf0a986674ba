#include "routes/model/FixtureTracker.hpp"

#include <algorithm>

namespace anabasis::routes {

FixtureTracker::FixtureTracker(const LevelModel& level)
    : level_(level),
      platforms_(level.decks.size()),
      gates_(level.barriers.size()),
      unlocked_(level.barriers.size()),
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
    gates_[index].shut = level_.barriers[index].startsShut && !unlocked_[index];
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
    if (const auto found = numbers_.find(actor.identity.label.hash()); found != numbers_.end()) {
      see(found->second, actor.appearance.fixture, view.tally.ticks);
    }
  }
  if (const ActorView* hero = view.find(view.hero.id)) {
    noteOpeners(Box::standingAt(hero->position, hero->size).centre());
  }
}

void FixtureTracker::noteOpeners(Vec2 hero) {
  for (std::size_t index = 0; index < gates_.size(); ++index) {
    if (std::ranges::none_of(level_.barriers[index].openers,
                             [hero](const Box& opener) { return opener.contains(hero); })) {
      continue;
    }
    unlocked_[index] = true;
    if (SeenGate& seen = gates_[index]; seen.shut && !seen.inView) {
      seen.shut = false;
      ++gateChanges_;
    }
  }
}

void FixtureTracker::see(const Numbers& numbers, const FixtureFacts& facts, Ticks now) {
  if (numbers.platform != none) {
    // A HeroModel treads after its clock has moved on, which makes it one tick later.
    platforms_[static_cast<std::size_t>(numbers.platform)] = {
        .inView = true,
        .shift = facts.liftTick.value_or(now) - now,
        .troddenAt = facts.crumblingFor ? now - *facts.crumblingFor + 1 : longAgo};
  }
  if (numbers.hazard != none && facts.hazardTick) {
    const Ticks period = level_.hazard(numbers.hazard).beat.period;
    beatShifts_[static_cast<std::size_t>(numbers.hazard)] =
        *facts.hazardTick + period - now % period;
  }
  if (numbers.gate != none) {
    SeenGate& seen = gates_[static_cast<std::size_t>(numbers.gate)];
    const bool shut = facts.gate == GateState::Shut;
    gateChanges_ += shut != seen.shut ? 1 : 0;
    seen = {.inView = true, .shut = shut};
  }
}

bool FixtureTracker::strikes(int hazard, Ticks time) const {
  constexpr Ticks moment = 2;
  const HazardSettings& beat = level_.hazard(hazard).beat;
  const Ticks into = (time + beatShifts_[static_cast<std::size_t>(hazard)]) % beat.period;
  return into < moment || into >= beat.strikesAt() - moment;
}

}  // namespace anabasis::routes
