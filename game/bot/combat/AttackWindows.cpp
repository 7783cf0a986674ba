#include "bot/combat/AttackWindows.hpp"

namespace anabasis::bot {
namespace {

/// Time for one chain of thrusts.
constexpr Ticks opening = toTicks(1.1F);
constexpr Ticks patience = toTicks(1.2F);
/// In tiles: his patience runs only as near as this.
constexpr float standOff = 4.0F;
/// A foe with no more health than this is finished off without another wait.
constexpr int finishable = 35;

}  // namespace

void AttackWindows::observe(const Situation& situation) {
  for (const Creature& foe : situation.foes) {
    Watch& watch = watches_[foe.label];
    if (watch.foe != foe.id) {
      watch = {foe.id, situation.now};
    }
    watch.hasAttacked = watch.hasAttacked || foe.isCommitted;
    if (foe.isCommitted || situation.now > watch.openUntil + patience) {
      watch.openUntil = situation.now + opening;
    } else if (situation.now >= watch.openUntil &&
               distance(foe.foot, situation.hero.position) > standOff) {
      watch.openUntil = situation.now;
    }
  }
}

bool AttackWindows::isOpen(const Creature& foe, Ticks now) const {
  const auto watch = watches_.find(foe.label);
  return watch != watches_.end() &&
         (now < watch->second.openUntil || (watch->second.hasAttacked && foe.health <= finishable));
}

}  // namespace anabasis::bot
