#include "routes/graph/Spots.hpp"

#include <algorithm>
#include <cmath>

namespace anabasis::routes {
namespace {

/// The times at which a platform passes its stops on the way out: both ends, and every two tiles or
/// so.
std::vector<Ticks> stopsOf(const MovingPlatform& platform) {
  constexpr float spacing = 2.0F;
  std::vector<Ticks> ages{platform.rest / 2};
  if (!platform.isLift()) {
    return ages;
  }
  for (Ticks age = platform.rest; age < platform.rest + platform.trip; ++age) {
    const Vec2 offset = platform.offsetAt(age - 1);
    if (distance(offset, platform.offsetAt(ages.back() - 1)) >= spacing &&
        distance(offset, platform.travel) >= spacing / 2) {
      ages.push_back(age);
    }
  }
  ages.push_back(platform.rest + platform.trip + std::max(platform.rest / 2, 1));
  return ages;
}

}  // namespace

bool Spot::bears(const HeroModel& hero) const {
  if (support == Support::Rung) {
    return hero.climbing && hero.ladder.contains(foot);
  }
  if (support == Support::Air || !hero.grounded || hero.climbing || hero.platform != platform) {
    return false;
  }
  const float overhang = 0.5F + hero.level->hero.size.x / 2;
  return platform != none ||
         (std::abs(hero.foot.y - foot.y) < 0.1F && hero.foot.x > span.min.x - overhang &&
          hero.foot.x < span.max.x + overhang);
}

bool Spots::isRung(int x, int y) const {
  // The hero cannot hang from the very bottom of a ladder.
  return level_.map.at(x, y) == Tile::Ladder && level_.map.at(x, y - 1) == Tile::Ladder &&
         level_.isOpen(x, y);
}

std::optional<SpotId> Spots::inCell(int x, int y) {
  const bool ground = level_.isGround(x, y);
  if (!ground && !isRung(x, y)) {
    return std::nullopt;
  }
  if (!byCell_.contains(keyOf(x, y))) {
    addFloorThrough(x, y, ground ? Support::Ground : Support::Rung);
  }
  return byCell_.at(keyOf(x, y));
}

void Spots::addFloorThrough(int x, int y, Support support) {
  const int dx = support == Support::Ground ? 1 : 0;
  const int dy = 1 - dx;
  const auto goesOnAt = [&](int step) {
    return dx != 0 ? level_.isGround(x + step, y) : isRung(x, y + step);
  };
  int from = 0;
  int to = 0;
  while (goesOnAt(from - 1)) {
    --from;
  }
  while (goesOnAt(to + 1)) {
    ++to;
  }
  const auto first = static_cast<SpotId>(spots_.size());
  const Box span{footInCell(x + from * dx, y + from * dy), footInCell(x + to * dx, y + to * dy)};
  for (int step = from; step <= to; ++step) {
    const Vec2 foot = footInCell(x + step * dx, y + step * dy);
    byCell_[keyOf(x + step * dx, y + step * dy)] = static_cast<SpotId>(spots_.size());
    spots_.push_back({foot, support, first, first + to - from, span, foot.x});
  }
}

SpotId Spots::onPlatform(int platform) {
  const auto [entry, isNew] = byPlatform_.emplace(platform, static_cast<SpotId>(spots_.size()));
  const SpotId first = entry->second;
  if (!isNew) {
    return first;
  }
  const MovingPlatform& known = level_.platform(platform);
  const float inset = std::min(0.5F, known.box.size().x / 2);
  const Box span{{known.box.min.x + inset, known.box.max.y}, known.box.max - Vec2{inset, 0.0F}};
  const int perStop = static_cast<int>(std::ceil(span.size().x - 0.01F)) + 1;
  const std::vector<Ticks> stops = stopsOf(known);
  const SpotId last = first + static_cast<int>(stops.size()) * perStop - 1;
  for (const Ticks age : stops) {
    for (int slot = 0; slot < perStop; ++slot) {
      const Vec2 home = lerp(span.min, span.max, fractionOf(slot, perStop - 1));
      spots_.push_back({home + known.offsetAt(age - 1),
                        known.isLift() ? Support::Lift : Support::Crumble,
                        first,
                        last,
                        span,
                        home.x,
                        {platform},
                        perStop,
                        age});
    }
  }
  return first;
}

SpotId Spots::nearestOf(SpotId first, Vec2 point) const {
  SpotId nearest = first;
  for (SpotId id = first; id <= (*this)[first].last; ++id) {
    if (distance((*this)[id].foot, point) < distance((*this)[nearest].foot, point)) {
      nearest = id;
    }
  }
  return nearest;
}

std::optional<SpotId> Spots::under(const HeroModel& hero) {
  if (!hero.isSupported()) {
    return std::nullopt;
  }
  if (hero.platform != none) {
    return nearestOf(onPlatform(hero.platform), hero.foot);
  }
  const float half = level_.hero.size.x / 2;
  for (const Vec2 offset : {Vec2{}, Vec2{-half, 0}, Vec2{half, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
    const Vec2 point = hero.foot + offset;
    const auto spot = inCell(TileMap::cellOf(point.x), TileMap::cellOf(point.y + 0.5F));
    if (spot && (*this)[*spot].bears(hero)) {
      return spot;
    }
  }
  return std::nullopt;
}

std::vector<SpotId> Spots::within(const Box& box) {
  std::vector<SpotId> found;
  const Box cells{level_.map.bounds().nearestTo(box.min), level_.map.bounds().nearestTo(box.max)};
  for (int y = TileMap::cellOf(cells.min.y); y <= TileMap::cellOf(cells.max.y); ++y) {
    for (int x = TileMap::cellOf(cells.min.x); x <= TileMap::cellOf(cells.max.x); ++x) {
      if (const auto spot = box.contains(footInCell(x, y)) ? inCell(x, y) : std::nullopt) {
        found.push_back(*spot);
      }
    }
  }
  for (const int platform : level_.decksNear.within(box)) {
    const SpotId first = onPlatform(platform);
    for (SpotId id = first; id <= (*this)[first].last; ++id) {
      if (box.contains((*this)[id].foot) && level_.isClear((*this)[id].foot)) {
        found.push_back(id);
      }
    }
  }
  return found;
}

SpotId Spots::addInAir(Vec2 foot) {
  const auto id = static_cast<SpotId>(spots_.size());
  spots_.push_back({foot, Support::Air, id, id, {foot, foot}, foot.x});
  return id;
}

bool Spots::isRestful(SpotId id) const {
  const Spot& spot = (*this)[id];
  return spot.support != Support::Crumble && spot.support != Support::Air &&
         !level_.isExposed(spot.foot);
}

HeroModel Spots::heroAt(SpotId id, Ticks age) const {
  const Spot& spot = (*this)[id];
  HeroModel hero{.level = &level_, .now = age, .foot = spot.foot, .platform = spot.platform};
  hero.grounded = spot.support != Support::Rung && spot.support != Support::Air;
  if (spot.support == Support::Rung) {
    hero.takeHold(spot.foot.y);
  } else if (spot.support == Support::Lift) {
    hero.foot = Vec2{spot.homeX, spot.span.min.y} + hero.offsetOf(spot.platform, age);
  }
  return hero;
}

}  // namespace anabasis::routes
