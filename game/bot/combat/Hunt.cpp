#include "bot/combat/Hunt.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "bot/combat/Weapons.hpp"

namespace anabasis::bot {
namespace {

/// In tiles.
constexpr float armsLength = 2.5F;
constexpr float noticeRange = 10.0F;
constexpr float longestDetour = 45.0F;
/// Another foe must be this much nearer to draw him from the one he is fighting.
constexpr float switchMargin = 1.5F;

constexpr Ticks choiceInterval = toTicks(0.2F);
constexpr Ticks stalemate = toTicks(7.0F);
constexpr Ticks repositionTime = toTicks(3.0F);
constexpr Ticks ignoreTime = toTicks(90.0F);

}  // namespace

const Creature* Hunt::quarry(const Situation& situation) {
  const Ticks elapsed = situation.now - std::exchange(askedAt_, situation.now);
  if (const auto last = records_.find(lastQuarry_); last != records_.end()) {
    last->second.inVain += elapsed;
  }
  const auto known = std::ranges::find(situation.foes, quarry_, &Creature::id);
  const Creature* foe = known != situation.foes.end() ? &*known : nullptr;
  if (quarry_ && foe == nullptr && returns(lastQuarry_)) {
    records_[lastQuarry_].hasReturned = true;
  }
  if (situation.now - choseAt_ >= choiceInterval || (quarry_ && foe == nullptr)) {
    foe = choose(situation);
    choseAt_ = situation.now;
  }
  quarry_ = foe != nullptr ? foe->id : EntityId{};
  lastQuarry_ = foe != nullptr ? foe->label : Name{};
  if (foe == nullptr) {
    return nullptr;
  }
  Record& record = records_[foe->label];
  record.inVain = foe->health == record.health ? record.inVain : 0;
  record.health = foe->health;
  if (record.inVain > stalemate) {
    record = {foe->health, 0, situation.now + (holdsTheGates(*foe) ? repositionTime : ignoreTime)};
    quarry_ = {};
  }
  return foe;
}

std::optional<Vec2> Hunt::searchPoint(const Situation& situation) {
  const Arena* arena = arenas_.current();
  if (arena == nullptr) {
    searched_ = 0;
    return std::nullopt;
  }
  // He waits a moment for the next wave, and then walks the arena, high and low.
  constexpr std::array<Vec2, 6> places{
      {{0.5F, 0.2F}, {0.1F, 0.2F}, {0.9F, 0.2F}, {0.3F, 0.9F}, {0.7F, 0.9F}, {0.5F, 0.6F}}};
  const Vec2 place =
      places.at(static_cast<std::size_t>(searched_++ / repositionTime) % places.size());
  const Vec2 size = arena->box.size();
  return navigator_.groundNear(arena->box.min + Vec2{size.x * place.x, size.y * place.y}, situation)
      .value_or(situation.hero.position);
}

const Creature* Hunt::choose(const Situation& situation) {
  const Creature* best = nullptr;
  float nearest = std::numeric_limits<float>::max();
  for (const Creature& foe : situation.foes) {
    const Vec2 offset = foe.foot - situation.hero.position;
    const float effort =
        std::abs(offset.x) + 1.5F * std::abs(offset.y) - (foe.id == quarry_ ? switchMargin : 0.0F);
    if (effort < nearest && isWorthFighting(foe, situation)) {
      nearest = effort;
      best = &foe;
    }
  }
  return best;
}

bool Hunt::isWorthFighting(const Creature& foe, const Situation& situation) {
  if (situation.now < records_[foe.label].shunnedUntil) {
    return false;
  }
  const float gap = distance(situation.hero.position, foe.foot);
  if (holdsTheGates(foe) || !navigator_.hasExit() || gap < armsLength) {
    return true;
  }
  if (situation.isPressed || records_[foe.label].hasReturned) {
    return false;
  }
  const Vec2 eyes = situation.hero.position + Vec2{0.0F, situation.hero.size.y * 0.9F};
  if (foe.id == quarry_
          ? gap > 2 * noticeRange
          : gap > noticeRange || !isInSight(eyes, foe.body().centre(), level_.map, situation)) {
    return false;
  }
  const std::optional<Vec2> ground = navigator_.groundNear(foe.foot, situation);
  return ground && navigator_.isWithinDetour(*ground, longestDetour, situation);
}

bool Hunt::returns(const Name& label) const {
  const auto spawn = std::ranges::find(level_.spawns, label, &Spawn::label);
  return spawn != level_.spawns.end() && spawn->returnsAfter;
}

bool Hunt::holdsTheGates(const Creature& foe) const {
  const Arena* arena = arenas_.current();
  return arena != nullptr && std::ranges::count(arena->foes, foe.label) > 0;
}

}  // namespace anabasis::bot
