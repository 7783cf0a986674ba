#include "routes/model/FixtureTracker.hpp"

#include <algorithm>
#include <utility>

namespace anabasis::routes {

FixtureTracker::FixtureTracker(const LevelModel& level)
    : level_(level),
      platforms_(level.decks.size()),
      gates_(level.barriers.size()),
      unlocked_(level.barriers.size()),
      beatShifts_(level.hazards.size(), 0),
      currentShifts_(level.currents.size()),
      thrown_(level.switches.size()) {
  const auto number = [this](const auto& things, int Numbers::*field) {
    for (std::size_t index = 0; index < things.size(); ++index) {
      numbers_[things[index].label.hash()].*field = static_cast<int>(index);
    }
  };
  number(level.decks, &Numbers::platform);
  number(level.hazards, &Numbers::hazard);
  number(level.barriers, &Numbers::gate);
  number(level.currents, &Numbers::current);
  number(level.switches, &Numbers::switchNumber);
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
    noteUnseenSwitches(Box::standingAt(hero->position, hero->size));
  }
  noteGifts(view.hero.abilities);
}

void FixtureTracker::setShut(int gate, bool shut) {
  bool& known = gates_[static_cast<std::size_t>(gate)].shut;
  gateChanges_ += std::exchange(known, shut) != shut ? 1 : 0;
}

void FixtureTracker::noteGifts(Abilities abilities) {
  for (const Gift& gift : level_.gifts) {
    setShut(gift.barrier, (abilities | gift.abilities) != abilities);
    gates_[static_cast<std::size_t>(gift.barrier)].inView = true;
  }
}

void FixtureTracker::noteUnseenSwitches(const Box& hero) {
  for (int number = 0; number < static_cast<int>(level_.switches.size()); ++number) {
    const Switch& unseen = level_.switchAt(number);
    if (unseen.action != Switch::Action::Touch || !unseen.trigger.grown(0.05F).overlaps(hero)) {
      continue;
    }
    for (const int gate : unseen.opens) {
      const auto index = static_cast<std::size_t>(gate);
      unlocked_[index] = unlocked_[index] || unseen.holds == 0;
      setShut(gate, gates_[index].shut && gates_[index].inView);
    }
  }
}

void FixtureTracker::noteSwitch(int number, const FixtureFacts& facts) {
  const bool thrown = facts.thrown.value_or(facts.gate == GateState::Open);
  const bool was = isThrown(number);
  thrown_[static_cast<std::size_t>(number)] = thrown;
  for (const int gate : level_.switchAt(number).opens) {
    const auto index = static_cast<std::size_t>(gate);
    unlocked_[index] = unlocked_[index] || (thrown && !facts.timeLeft);
    // A gate that is in view corrects this.
    if (thrown != was) {
      setShut(gate, !thrown && !unlocked_[index]);
    }
  }
}

void FixtureTracker::noteOpeners(Vec2 hero) {
  for (std::size_t index = 0; index < gates_.size(); ++index) {
    // A gift's barrier has no label. It opens when the gift arrives.
    if (level_.barriers[index].label.empty() ||
        std::ranges::none_of(level_.barriers[index].openers,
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
  const auto shiftOf = [now](std::optional<Ticks> tick, Ticks period) {
    return tick ? std::optional{*tick + period - now % period} : std::nullopt;
  };
  if (numbers.hazard != none) {
    beatShifts_[static_cast<std::size_t>(numbers.hazard)] =
        shiftOf(facts.hazardTick, level_.hazard(numbers.hazard).beat.period);
  }
  if (numbers.current != none) {
    currentShifts_[static_cast<std::size_t>(numbers.current)] =
        shiftOf(facts.currentTick, level_.current(numbers.current).settings.beat.period);
  }
  if (numbers.switchNumber != none) {
    noteSwitch(numbers.switchNumber, facts);
  }
  if (numbers.gate != none) {
    setShut(numbers.gate, facts.gate == GateState::Shut || facts.awaitsSwitch);
    gates_[static_cast<std::size_t>(numbers.gate)].inView = true;
  }
}

bool FixtureTracker::strikes(int hazard, Ticks time) const {
  constexpr Ticks moment = 2;
  const std::optional<Ticks>& shift = beatShifts_[static_cast<std::size_t>(hazard)];
  if (!shift) {
    return false;
  }
  const HazardSettings& beat = level_.hazard(hazard).beat;
  const Ticks into = (time + *shift) % beat.period;
  return into < moment || into >= beat.strikesAt() - moment;
}

bool FixtureTracker::runs(int current, Ticks time) const {
  const Current& known = level_.current(current);
  const HazardSettings& beat = known.settings.beat;
  if (const std::optional<Ticks>& shift = currentShifts_[static_cast<std::size_t>(current)]) {
    return (time + 1 + *shift) % beat.period >= beat.strikesAt();
  }
  return known.isSteady() && (known.lock == none || !gate(known.lock).shut);
}

}  // namespace anabasis::routes
