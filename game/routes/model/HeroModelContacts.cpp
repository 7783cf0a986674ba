// What stops the model and what harms it. It stands in for Box2D and HeroRescue.

#include <algorithm>
#include <cmath>

#include "components/movement/PhysicsComponent.hpp"
#include "routes/model/FixtureTracker.hpp"
#include "routes/model/HeroModel.hpp"

namespace anabasis::routes {

Vec2 HeroModel::offsetOf(int number, Ticks time) const {
  if (number == none) {
    return {};
  }
  const Ticks shift = fixtures != nullptr ? fixtures->platform(number).shift : 0;
  return level->platform(number).offsetAt(time - 1 + shift);
}

void HeroModel::updateDrift() {
  if (passesPlatforms()) {
    carrier = none;
    drift = 0.0F;
  } else if (grounded) {
    carrier = platform;
    drift = strideOf(platform).x * ticksPerSecond;
  } else if (carrier != none) {
    const Box& box = level->platform(carrier).box;
    const Vec2 middle = body().centre() - offsetOf(carrier, now + 1);
    if (Box{{box.min.x, box.max.y}, box.max + Vec2{0.0F, PhysicsComponent::carryHeight}}.contains(
            middle)) {
      drift = strideOf(carrier).x * ticksPerSecond;
    }
  }
}

Vec2 HeroModel::flow() const {
  Vec2 sum;
  for (const int number : level->currentsNear.at(foot)) {
    const Current& current = level->current(number);
    if (fixtures != nullptr ? fixtures->runs(number, now) : current.isSteady()) {
      sum += current.settings.flowAt(current.box, foot, grounded);
    }
  }
  return sum;
}

float HeroModel::move(Vec2 velocity, float carried) {
  updateDrift();
  const Vec2 stride = (velocity + Vec2{carried, 0.0F}) * secondsPerTick +
                      (grounded ? strideOf(platform) : Vec2{drift * secondsPerTick, 0.0F});
  const float wanted = foot.y + stride.y;
  float other = foot.y;
  if (clumsy) {
    other =
        stride.y > 0 ? ceilingBelow(wanted) : tileAbove(wanted, true).value_or(Floor{wanted}).top;
  }
  blocked = !slideBetween(stride.x, std::min(foot.y, other), std::max(foot.y, other));

  const float y = stride.y > 0 ? ceilingBelow(wanted) : wanted;
  const std::optional<Floor> floor = floorAbove(y, stride.y);
  foot.y = floor ? floor->top : y;
  // On the very corner of a tile he is held up, but does not feel the ground.
  grounded = floor && !floor->isCorner;
  platform = floor ? floor->platform : none;
  return y < wanted ? 0.0F : velocity.y;
}

bool HeroModel::slide(float tiles) {
  return slideBetween(tiles, foot.y, foot.y);
}

bool HeroModel::slideBetween(float tiles, float low, float high) {
  if (tiles == 0.0F) {
    return true;
  }
  const int way = tiles > 0 ? 1 : -1;
  const float side = std::copysign(level->hero.size.x / 2, tiles);
  const float bottom = low + soleTolerance;
  const float top = high + level->hero.size.y - graze;
  const float wanted = foot.x + side + tiles;
  float edge = wanted;
  const auto stopAt = [&](float wall) {
    edge = way > 0 ? std::min(edge, wall) : std::max(edge, wall);
  };
  const int last = TileMap::cellOf(wanted);
  const bool nearRock = low != foot.y || level->mayMeetRock(foot);
  for (int x = TileMap::cellOf(foot.x + side / 2) + way; nearRock && (last - x) * way >= 0;
       x += way) {
    for (int y = TileMap::cellOf(bottom); y <= TileMap::cellOf(top); ++y) {
      if (level->isSolid(x, y)) {
        stopAt(static_cast<float>(way > 0 ? x : x + 1));
      }
    }
  }
  for (const int number : level->barriersNear.at(foot)) {
    const Box& gate = level->barrier(number).box;
    if (fixtures != nullptr && fixtures->gate(number).shut && level->barrier(number).isSolid &&
        gate.min.y < top && gate.max.y > bottom && (gate.centre().x - foot.x) * tiles > 0) {
      stopAt(way > 0 ? gate.min.x : gate.max.x);
    }
  }
  foot.x = edge == wanted ? foot.x + tiles : edge - side;
  return edge == wanted;
}

float HeroModel::ceilingBelow(float y) const {
  if (!level->mayMeetRock(foot)) {
    return y;
  }
  const Vec2 size = level->hero.size;
  const int left = TileMap::cellOf(foot.x - size.x / 2 + graze);
  const int right = TileMap::cellOf(foot.x + size.x / 2 - graze);
  // A lift may already have pressed his head into the roof.
  const int lowest = TileMap::cellOf(foot.y + size.y - graze) + (platform != none ? 0 : 1);
  for (int row = lowest; row <= TileMap::cellOf(y + size.y); ++row) {
    for (int x = left; x <= right; ++x) {
      if (level->map.at(x, row) == Tile::Solid) {
        return static_cast<float>(row) - size.y;
      }
    }
  }
  return y;
}

bool HeroModel::isInHarm() const {
  const Box box = body();
  // In tiles: the model is hurt a little sooner than the hero, so that he never is.
  const Vec2 margin = clumsy ? Vec2{0.05F, 0.08F} : Vec2{0.01F, 0.01F};
  constexpr float timedMargin = 0.07F;
  const Box exposed = hero_rules::exposedPartOf(box);
  if (box.max.y < 0.1F ||
      (level->mayMeetHarm(foot) &&
       level->map.touchesHazard({exposed.min - margin, exposed.max + margin}))) {
    return true;
  }
  // The hazards look at him before the clock moves on, so a dash covers the tick that ends it.
  return fixtures != nullptr && now > dashEndsAt &&
         std::ranges::any_of(level->hazardsNear.at(foot), [&](int number) {
           return level->hazard(number).box.overlaps(
                      box.grown(timedMargin - HazardSettings::graze)) &&
                  fixtures->strikes(number, now);
         });
}

}  // namespace anabasis::routes
