#include "components/hero/HeroClimb.hpp"

#include "components/hero/HeroDash.hpp"
#include "components/hero/HeroEvents.hpp"
#include "entities/Scene.hpp"

namespace anabasis {
namespace {

/// After a jump off a ladder, a held key must not catch it again at once.
constexpr Ticks regrabDelay = toTicks(0.25F);
constexpr Ticks ticksPerRung = 14;

}  // namespace

void HeroClimb::create() {
  entity().events().on(events::restored, [this] { active_ = false; });
}

void HeroClimb::update(Phase /*phase*/) {
  const auto& controls = entity().get<HeroControls>();
  const float direction = controls.vertical();
  const float y = entity().position().y;
  if (!controls.hasControl() || isDashing(entity())) {
    active_ = false;
  } else if (active_) {
    const bool pastTop = y >= top_ - 0.01F && direction >= 0;
    const bool pastBottom = y <= bottom_ + 0.01F && direction <= 0;
    active_ = !pastTop && !pastBottom;
    if (direction != 0 && time().now() % ticksPerRung == 0) {
      entity().cue("climb");
    }
  } else if (direction != 0 && time().since(letGoAt_) > regrabDelay) {
    takeHold(direction);
  }
}

void HeroClimb::takeHold(float direction) {
  const TileMap& map = scene().physics().map();
  const Vec2 rung = entity().position() + Vec2{0.0F, direction * 0.1F};
  if (map.at(rung) != Tile::Ladder) {
    return;
  }
  const int column = TileMap::cellOf(rung.x);
  int lowest = TileMap::cellOf(rung.y);
  int highest = lowest;
  while (map.at(column, lowest - 1) == Tile::Ladder) {
    --lowest;
  }
  while (map.at(column, highest + 1) == Tile::Ladder) {
    ++highest;
  }
  active_ = true;
  x_ = static_cast<float>(column) + 0.5F;
  bottom_ = static_cast<float>(lowest);
  top_ = static_cast<float>(highest + 1);
}

Vec2 HeroClimb::velocity() const {
  const Vec2 foot = entity().position();
  const float step = speed_ * secondsPerTick;
  const float y = foot.y + entity().get<HeroControls>().vertical() * step;
  return (Vec2{approach(foot.x, x_, step), std::clamp(y, bottom_, top_)} - foot) * ticksPerSecond;
}

void HeroClimb::letGo() {
  if (active_) {
    active_ = false;
    letGoAt_ = time().now();
  }
}

void HeroClimb::describe(Appearance& appearance) const {
  if (active_) {
    appearance.offer(PoseRank::Action, "climb");
  }
}

}  // namespace anabasis
