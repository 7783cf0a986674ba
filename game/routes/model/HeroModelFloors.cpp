// What bears the model: tiles, gates, lifts and whatever has not yet crumbled.

#include <algorithm>
#include <cmath>

#include "routes/model/FixtureTracker.hpp"
#include "routes/model/HeroModel.hpp"

namespace anabasis::routes {
namespace {

/// In tiles a tick: rising from a floor faster than this, he has left it.
constexpr float liftOff = Body::liftOffSpeed * secondsPerTick;

}  // namespace

/// How far past the end of a platform his middle can be. The real hero may cross its height before
/// the tick's stride has brought him over it, so a clumsy one must land well on.
float HeroModel::toehold() const {
  const float stride = std::abs(speed) * secondsPerTick + 0.05F;
  return level->hero.size.x / 2 - 2 * graze - (clumsy && !grounded ? stride : 0.0F);
}

/// The highest tile top that his soles meet on their way down to `y`.
std::optional<HeroModel::Floor> HeroModel::tileAbove(float y, bool oneWayToo) const {
  if (!level->mayMeetFloor(foot)) {
    return std::nullopt;
  }
  const float slack = level->hero.size.x / 2 - 2 * graze - toehold();
  const auto bears = [&](int top, float half) {
    for (int x = TileMap::cellOf(foot.x - half); x <= TileMap::cellOf(foot.x + half); ++x) {
      if (level->map.at(x, top - 1) == Tile::Solid ||
          (oneWayToo && level->map.isOneWay(x, top - 1) &&
           std::abs(foot.x - static_cast<float>(x) - 0.5F) <= 0.5F + half - slack)) {
        return true;
      }
    }
    return false;
  };
  const float half = level->hero.size.x / 2;
  for (int top = TileMap::cellOf(foot.y + soleTolerance);
       static_cast<float>(top) >= y - soleTolerance; --top) {
    if (bears(top, half - 2 * graze)) {
      return Floor{static_cast<float>(top)};
    }
    if (static_cast<float>(top) >= y && bears(top, half - graze)) {
      return Floor{.top = static_cast<float>(top), .isCorner = true};
    }
  }
  return std::nullopt;
}

std::optional<HeroModel::Floor> HeroModel::gateAbove(float y) const {
  for (const int number : level->barriersNear.at(foot)) {
    const Box& gate = level->barrier(number).box;
    if (fixtures->gate(number).shut && level->barrier(number).isSolid &&
        foot.y >= gate.max.y - soleTolerance && y <= gate.max.y &&
        std::abs(foot.x - gate.centre().x) < (gate.size().x + level->hero.size.x) / 2 - graze) {
      return Floor{gate.max.y};
    }
  }
  return std::nullopt;
}

/// The same among platforms too, when he is moving up by `lift`.
std::optional<HeroModel::Floor> HeroModel::floorAbove(float y, float lift) const {
  std::optional<Floor> floor = lift <= liftOff ? tileAbove(y, !passesPlatforms()) : std::nullopt;
  if (!floor && fixtures != nullptr) {
    floor = gateAbove(y);
  }
  if (passesPlatforms()) {
    return floor;
  }
  for (const int number : level->decksNear.at(foot)) {
    const Box& box = level->platform(number).box;
    const Box sweep = level->platform(number).sweep();
    if (y > sweep.max.y + soleTolerance || foot.y < sweep.min.y - soleTolerance) {
      continue;
    }
    const Vec2 offset = offsetOf(number, now + 1);
    const float top = box.max.y + offset.y;
    const float beyond = std::abs(foot.x - box.centre().x - offset.x) - box.size().x / 2;
    if (beyond > toehold() || y > top + soleTolerance) {
      continue;
    }
    const float before = box.max.y + offsetOf(number, now).y;
    // Of two level floors, the one under his middle bears him.
    const bool isHighest =
        !floor || top > floor->top + (beyond < 0 || floor->isCorner ? -0.001F : 0.001F);
    if (isHighest && foot.y >= before - soleTolerance && lift <= top - before + liftOff &&
        bearsAt(number)) {
      floor = Floor{top, number};
    }
  }
  return floor;
}

void HeroModel::findPlatform() {
  HeroModel earlier = *this;
  --earlier.now;
  earlier.dropEndsAt = longAgo;
  earlier.foot.y += soleTolerance;
  platform = none;
  // A lift on its way down was higher a tick ago.
  for (const float above : {0.0F, 0.3F}) {
    earlier.foot.y += above;
    if (const std::optional<Floor> floor = earlier.floorAbove(foot.y, -1.0F)) {
      platform = floor->platform;
      return;
    }
  }
}

Ticks HeroModel::troddenAt(int number) const {
  const auto own = std::ranges::find(trodden, number, &Trodden::platform);
  if (own != trodden.end()) {
    return own->at;
  }
  return fixtures != nullptr ? fixtures->platform(number).troddenAt : longAgo;
}

bool HeroModel::bearsAt(int number) const {
  const MovingPlatform& known = level->platform(number);
  if (known.isLift()) {
    return fixtures == nullptr || fixtures->platform(number).inView;
  }
  return known.crumbling().stateAfter(now - troddenAt(number)) != CrumbleState::Gone;
}

void HeroModel::tread() {
  constexpr Ticks tooClose = 2;
  if (!isOnCrumble()) {
    return;
  }
  const CrumbleSettings crumbling = level->platform(platform).crumbling();
  if (crumbling.stateAfter(now - troddenAt(platform)) == CrumbleState::Whole) {
    std::shift_right(trodden.begin(), trodden.end(), 1);
    trodden.front() = {.platform = platform, .at = now};
  }
  harmed = harmed || now - troddenAt(platform) > crumbling.holds - tooClose;
}

}  // namespace anabasis::routes
