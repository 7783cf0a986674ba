#include "routes/following/PathFollower.hpp"

#include "components/hero/rules/HeroArms.hpp"
#include "routes/following/Escape.hpp"
#include "routes/following/SwitchKeys.hpp"

namespace anabasis::routes {

PathFollower::PathFollower(const Level& level) : level_(level) {}

void PathFollower::look(const View& view) {
  // In tiles: how far the hero may drift from a script.
  constexpr float leeway = 0.07F;
  if (view.tally.ticks == lookedAt_) {
    return;
  }
  lookedAt_ = view.tally.ticks;
  if (answer_) {
    tracker_.act(*answer_);
    answer_.reset();
  }
  alive_ = view.hero.health > 0;
  unfinished_.reset();
  fixtures_.observe(view);
  const bool asExpected = tracker_.observe(view);
  if (!asExpected || (hasScript() && played_ > 0 &&
                      distance(hero().foot, script_.frames[played_ - 1].foot) > leeway)) {
    abandonScript();
  }
  if (const std::optional<SpotId> origin = planner_.originOf(hero())) {
    origin_ = origin;
    noteLanding(graph_.spots()[*origin]);
  }
}

void PathFollower::noteLanding(const Spot& spot) {
  constexpr float tollOfAFumble = 30.0F;
  if (attempted_ != nullptr && spot.first != graph_.spots()[attempted_->to].first) {
    planner_.discourage(*attempted_, tollOfAFumble);
    fumbled_ = fumbled_ == attempted_ ? nullptr : attempted_;
  }
  attempted_ = nullptr;
}

void PathFollower::abandonScript() {
  for (const ScriptedLeap& flight : script_.flights) {
    if (flight.first < played_ && played_ <= flight.end) {
      const auto flown = static_cast<Ticks>(played_ - flight.first);
      unfinished_ = ScriptedLeap{.leap = flight.leap.after(flown), .aim = flight.aim};
      attempted_ = flight.link != nullptr ? flight.link : attempted_;
    }
  }
  script_ = {};
  played_ = 0;
  itinerary_.clear();
}

InputFrame PathFollower::stepTowards(Vec2 goal) {
  // Asked twice in one tick, the follower decides afresh only if its script has not yet begun.
  if (answer_ && played_ > 1) {
    return *answer_;
  }
  if (answer_) {
    abandonScript();
  }
  if (!alive_) {
    return answer_.emplace();
  }
  const InputFrame input = choose(goal);
  return answer_.emplace(opensGates_ ? workSwitches(input) : input);
}

InputFrame PathFollower::workSwitches(InputFrame input) {
  const int wanted = itinerary_.empty() ? none : itinerary_.front().switchNumber;
  if (wanted != none && !fixtures_.isThrown(wanted)) {
    if (const std::optional<InputFrame> keys = keysAt(level_.switchAt(wanted), hero())) {
      script_ = {};
      played_ = 0;
      waited_ = 0;
      return *keys;
    }
  }
  const auto delay =
      static_cast<std::size_t>(hero_rules::pointOutDelay(level_.hero.settings.spear));
  const bool isInFlight = played_ + delay < script_.frames.size();
  return withSwitchKeys(input, hero(),
                        isInFlight ? script_.frames[played_ + delay].foot : hero().foot);
}

InputFrame PathFollower::choose(Vec2 goal) {
  // The real hero can hang on the last sliver of a corner, from which the model would fall.
  constexpr Ticks longestHang = ticksPerSecond / 2;
  const bool isOffEveryFloor = !planner_.originOf(hero());
  hung_ = isOffEveryFloor && hero().foot == hungAt_ ? hung_ + 1 : 0;
  hungAt_ = hero().foot;
  if (hung_ > longestHang && origin_) {
    abandonScript();
    return {graph_.spots()[*origin_].foot.x < hero().foot.x ? Button::Left : Button::Right};
  }
  if (!hasScript()) {
    played_ = 0;
    const bool isOnRoute = keepItineraryFor(goal);
    std::optional<Script> script = isOnRoute ? writeScript() : std::nullopt;
    if (script) {
      stage_ = script->stage;
    } else if (!isOnRoute || !canRest(hero())) {
      script = findEscape(graph_, hero(), unfinished_);
      itinerary_.clear();
    }
    script_ = std::move(script).value_or(Script{});
    watchPatience(script_.isIdle());
  }
  return hasScript() ? script_.frames[played_++].input : InputFrame{};
}

bool PathFollower::keepItineraryFor(Vec2 goal) {
  const std::optional<SpotId> origin = planner_.originOf(hero());
  if (!origin) {
    return false;
  }
  if (itinerary_.empty() || goal != goal_ || gateChanges_ != fixtures_.gateChanges() ||
      !graph_.spots()[itinerary_[stage_].at].bears(hero())) {
    itinerary_ = planner_.plan(*origin, goal);
    stage_ = 0;
    goal_ = goal;
    gateChanges_ = fixtures_.gateChanges();
  }
  return true;
}

std::optional<Script> PathFollower::writeScript() {
  // Longer than the cycle of a usual hazard.
  constexpr Ticks plainWait = toTicks(3.5F);
  constexpr Ticks betweenIdeas = 11;
  const ScriptPlanner scripts{graph_.spots(), itinerary_};
  const bool inStride = fumbled_ == nullptr || fumbled_ != itinerary_[stage_].link;
  std::optional<Script> script = scripts.plain(hero(), stage_, inStride);
  const bool isImpatient = waited_ > plainWait && waited_ % betweenIdeas == 0;
  if (script ? isImpatient && script->isIdle() : isImpatient || !canRest(hero())) {
    if (std::optional<Script> idea = scripts.inventive(hero(), stage_)) {
      return idea;
    }
  }
  return script;
}

void PathFollower::watchPatience(bool isWaiting) {
  constexpr Ticks usualPatience = 8 * ticksPerSecond;
  constexpr Ticks patienceWithLifts = 64 * ticksPerSecond;
  waited_ = isWaiting ? waited_ + 1 : 0;
  if (itinerary_.empty() || waited_ == 0 || waited_ % usualPatience != 0) {
    return;
  }
  const Spots& spots = graph_.spots();
  const MoveLink* link =
      itinerary_[ScriptPlanner{spots, itinerary_}.stumblingBlock(hero(), stage_)].link;
  link = link != nullptr ? link : itinerary_[stage_].link;
  const auto isLift = [&spots](SpotId spot) { return spots[spot].support == Support::Lift; };
  if (link != nullptr &&
      (waited_ >= patienceWithLifts || !(isLift(link->from) || isLift(link->to)))) {
    planner_.discourage(*link, static_cast<float>(waited_));
    itinerary_.clear();
    waited_ = 0;
  } else if (link == nullptr) {
    // The route may end short of the goal only because its search ran out of time.
    itinerary_.clear();
  }
}

std::optional<float> PathFollower::lengthOfRoute(Vec2 goal) {
  const std::optional<SpotId> below =
      hero().isSupported() ? origin_ : planner_.spotFor(hero().foot);
  const std::optional<SpotId> from = below ? below : origin_;
  return from ? planner_.lengthOfRoute(*from, goal) : std::nullopt;
}

bool PathFollower::isAtRest() const {
  return !hasScript() && !hero().climbing && canRest(hero());
}

void PathFollower::setOpensGates(bool opens) {
  opensGates_ = opens;
  planner_.setOpensGates(opens);
  itinerary_.clear();
}

void PathFollower::setAirJumps(int count) {
  if (count != hero().airJumps) {
    tracker_.setAirJumps(count);
    planner_.setWinged(count > 0);
    itinerary_.clear();
  }
}

}  // namespace anabasis::routes
