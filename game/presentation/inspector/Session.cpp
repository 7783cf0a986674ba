#include "presentation/inspector/Session.hpp"

#include <algorithm>

namespace anabasis::inspector {

void Session::playOrPause() const {
  choices.transport.paused = !choices.transport.paused;
}

void Session::slowDown() const {
  const auto slower = std::ranges::upper_bound(Transport::slowdowns, choices.transport.slowdown);
  choices.transport.slowdown = slower != Transport::slowdowns.end() ? *slower : 1;
}

void Session::pauseAt(Ticks tick) const {
  choices.transport.paused = true;
  bench.seek(tick);
}

void Session::step() const {
  choices.transport.paused = true;
  ++choices.stepsWanted;
}

void Session::replayWithChanges() const {
  // The file may have been saved an instant ago. If it is broken, the last good rules play.
  live.watch(bench, LiveContent::pollEvery);
  if (live.isAheadOf(bench)) {
    live.reload(bench);
  }
  bench.replayWithChanges();
  choices.transport.paused = false;
  choices.tab = Tab::Replay;
}

void Session::showWholeLevel() const {
  choices.vantage = Vantage::over(bench.simulation().level().map.bounds());
}

void Session::putHero(Vec2 point) const {
  choices.refusal = bench.putHero(point).value_or("");
  choices.isPuttingHero = choices.isPuttingHero && !choices.refusal.empty();
}

}  // namespace anabasis::inspector
