// What stops the model and what harms it. It stands in for Box2D and HeroRescue.

#include <algorithm>
#include <cmath>

#include "bot/route/HeroModel.hpp"
#include "bot/route/Sightings.hpp"

namespace anabasis::routes {

Vec2 HeroModel::offsetOf(int number, Ticks time) const {
  if (number == none) {
    return {};
  }
  const Ticks shift = sightings != nullptr ? sightings->deck(number).shift : 0;
  return course->deck(number).offsetAt(time - 1 + shift);
}

void HeroModel::move(Vec2 velocity) {
  const Vec2 stride = velocity * secondsPerTick + offsetOf(deck, now + 1) - offsetOf(deck, now);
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
  deck = floor ? floor->deck : none;
  if ((y < wanted && velocity.y > 0.5F) || (grounded && rise <= 0.0F)) {
    rise = 0.0F;
    takeOffY.reset();
  }
}

bool HeroModel::slide(float tiles) {
  return slideBetween(tiles, foot.y, foot.y);
}

bool HeroModel::slideBetween(float tiles, float low, float high) {
  if (tiles == 0.0F) {
    return true;
  }
  const int way = tiles > 0 ? 1 : -1;
  const float side = std::copysign(course->hero.size.x / 2, tiles);
  const float bottom = low + soleTolerance;
  const float top = high + course->hero.size.y - graze;
  const float wanted = foot.x + side + tiles;
  float edge = wanted;
  const auto stopAt = [&](float wall) {
    edge = way > 0 ? std::min(edge, wall) : std::max(edge, wall);
  };
  const int last = TileMap::cellOf(wanted);
  const bool nearRock = low != foot.y || course->mayMeetRock(foot);
  for (int x = TileMap::cellOf(foot.x + side / 2) + way; nearRock && (last - x) * way >= 0;
       x += way) {
    for (int y = TileMap::cellOf(bottom); y <= TileMap::cellOf(top); ++y) {
      if (course->isSolid(x, y)) {
        stopAt(static_cast<float>(way > 0 ? x : x + 1));
      }
    }
  }
  for (const int number : course->barriersNear.at(foot)) {
    const Box& gate = course->barrier(number).box;
    if (sightings != nullptr && sightings->gate(number).shut && gate.min.y < top &&
        gate.max.y > bottom && (gate.centre().x - foot.x) * tiles > 0) {
      stopAt(way > 0 ? gate.min.x : gate.max.x);
    }
  }
  foot.x = edge == wanted ? foot.x + tiles : edge - side;
  return edge == wanted;
}

float HeroModel::ceilingBelow(float y) const {
  if (!course->mayMeetRock(foot)) {
    return y;
  }
  const Vec2 size = course->hero.size;
  const int left = TileMap::cellOf(foot.x - size.x / 2 + graze);
  const int right = TileMap::cellOf(foot.x + size.x / 2 - graze);
  for (int row = TileMap::cellOf(foot.y + size.y - graze) + 1; row <= TileMap::cellOf(y + size.y);
       ++row) {
    for (int x = left; x <= right; ++x) {
      if (course->map.at(x, row) == Tile::Solid) {
        return static_cast<float>(row) - size.y;
      }
    }
  }
  return y;
}

bool HeroModel::isInHarm() const {
  const Box box = body();
  const Vec2 forgiven = clumsy ? Vec2{0.15F, 0.42F} : Vec2{0.19F, 0.49F};
  if (box.max.y < 0.1F || (course->mayMeetHarm(foot) &&
                           course->map.touchesHazard({box.min + forgiven, box.max - forgiven}))) {
    return true;
  }
  // The hazards look at him before the clock moves on, so a dash covers the tick that ends it.
  return sightings != nullptr && now > dashEndsAt &&
         std::ranges::any_of(course->hazardsNear.at(foot), [&](int number) {
           return course->hazard(number).box.overlaps(box.grown(-0.03F)) &&
                  sightings->strikes(number, now);
         });
}

}  // namespace anabasis::routes
