#include "routes/graph/LeapCandidates.hpp"

#include <algorithm>
#include <cmath>

#include "routes/graph/Glides.hpp"

namespace anabasis::routes {
namespace {

using Start = Leap::Start;
using Leaps = std::vector<Leap>;

/// In tiles. To land farther down than this, the height of the jump hardly matters.
constexpr float shortFall = 8.0F;

/// The shape of a leap that is wanted, and the hero's movement numbers to go with it.
struct Gap {
  Gap(const Spot& start, Vec2 to, const LevelModel& level)
      : from(start),
        moves(level.hero),
        offset(to - start.foot),
        width(std::abs(offset.x)),
        peak(toTicks(moves.jump.secondsToPeak)),
        brink(start.support == Support::Rung ? 0 : toTicks(0.9F / moves.runSpeed)),
        canDrop(start.support == Support::Rung
                    ? start.foot.y == start.span.min.y
                    : start.platform != none ||
                          level.map.at(start.foot - Vec2{0.0F, 0.5F}) != Tile::Solid) {}

  /// Whether this is the best spot of its floor for a long leap.
  bool isAtBrink() const { return from.support == Support::Rung || from.hasEdge(offset.x); }
  /// So many tenths of the time to the peak of a jump.
  Ticks tenths(int count) const { return peak * count / 10; }

  const Spot& from;
  const HeroMoves& moves;
  Vec2 offset;
  float width;
  Ticks peak;
  /// A run-up from the middle of the last tile to its very edge.
  Ticks brink;
  bool canDrop;
};

void addFalls(const Gap& gap, Leaps& leaps) {
  if (gap.from.hasEdge(gap.offset.x) || gap.from.support == Support::Lift || gap.width <= 1) {
    leaps.push_back({.start = Start::Step});
  }
  if (gap.offset.y > -0.5F) {
    return;
  }
  const float x = gap.from.foot.x;
  if (gap.canDrop) {
    leaps.push_back({.start = Start::Drop});
    leaps.push_back({.start = Start::Drop, .turnAt = gap.peak, .viaX = x});
  }
  for (const float way : {-1.0F, 1.0F}) {
    if (gap.from.hasEdge(way)) {
      leaps.push_back({.start = Start::Step, .turnAt = gap.tenths(8), .viaX = x + way});
      leaps.push_back({.start = Start::Step, .turnAt = gap.tenths(15), .viaX = x + way});
    }
  }
}

void addJumps(const Gap& gap, Leaps& leaps) {
  const float up = std::max(gap.offset.y, 0.0F);
  const float x = gap.from.foot.x;
  // The first is low and quick; the last threads an opening that is barely the hero's height.
  for (const float height : {up + 1, up + 2, Leap::fullHeight, up + 0.2F}) {
    const bool isLowJump = height < gap.moves.jump.heldHeight && gap.offset.y > -shortFall;
    if (isLowJump || height == Leap::fullHeight) {
      leaps.push_back({.height = height});
    }
  }
  if (gap.brink > 0 && gap.width > 2 && gap.isAtBrink()) {
    leaps.push_back({.runUp = gap.brink});
    leaps.push_back({.runUp = gap.brink, .height = up + 1});
    // Spikes let the hero run only part of the way.
    leaps.push_back({.runUp = gap.brink / 2});
    leaps.push_back({.runUp = gap.brink / 2, .height = up + 2});
  }
  if (gap.offset.y > 0.5F) {
    leaps.push_back({.turnAt = gap.tenths(4), .viaX = x});
    leaps.push_back({.turnAt = gap.tenths(7), .viaX = x});
  }
  for (const float way : {-1.0F, 1.0F}) {
    if (gap.offset.y > 0.5F && gap.width < 2 && gap.from.hasEdge(way)) {
      leaps.push_back({.runUp = gap.brink, .turnAt = gap.tenths(4), .viaX = x + way});
    }
  }
}

void addDashes(const Gap& gap, Leaps& leaps) {
  leaps.push_back({.dashAt = gap.peak});
  if (!gap.isAtBrink()) {
    return;
  }
  leaps.push_back({.dashAt = gap.tenths(14)});
  for (const int tenths : {10, 6, 20}) {
    leaps.push_back({.runUp = gap.brink, .dashAt = gap.tenths(tenths)});
  }
  // Under a low roof.
  leaps.push_back({.height = 1.0F, .dashAt = gap.tenths(4)});
  leaps.push_back({.runUp = gap.brink, .height = 1.0F, .dashAt = gap.tenths(4)});
  if (gap.offset.y < 0.3F && gap.from.hasEdge(gap.offset.x)) {
    leaps.push_back({.start = Start::Step, .dashAt = gap.brink});
    leaps.push_back({.start = Start::Step, .dashAt = gap.tenths(14)});
  }
}

void addDoubleJumps(const Gap& gap, Leaps& leaps) {
  const float x = gap.from.foot.x;
  for (const int tenths : {10, 15, 19}) {
    const Ticks again = gap.tenths(tenths);
    leaps.push_back({.airJumpAt = again});
    if (gap.width > gap.moves.dash.length && gap.isAtBrink()) {
      leaps.push_back({.runUp = gap.brink, .airJumpAt = again});
      leaps.push_back({.runUp = gap.brink, .dashAt = again + gap.peak, .airJumpAt = again});
    }
  }
  for (const float way : {0.0F, -1.0F, 1.0F}) {
    if (gap.offset.y > 0.5F && (way == 0 || gap.from.hasEdge(way))) {
      leaps.push_back({.airJumpAt = gap.peak, .turnAt = gap.tenths(14), .viaX = x + way * 1.5F});
    }
  }
}

}  // namespace

bool isInLeapRange(const Spot& from, const Spot& aim, const HeroMoves& moves, int airJumps) {
  // The hero catches a ladder from a tile below its lowest rung, and a lift on its way to a stop.
  const float slack = aim.support == Support::Rung || aim.support == Support::Lift ? 1.0F : 0.0F;
  const Vec2 offset = aim.foot - from.foot;
  return offset.y <= moves.highest(airJumps) + slack &&
         std::abs(offset.x) <= moves.widest(offset.y, airJumps) + moves.dash.length;
}

Leaps leapsBetween(const Spot& from, const Spot& aim, const LevelModel& level, int airJumps) {
  Leaps leaps;
  if (!isInLeapRange(from, aim, level.hero, airJumps)) {
    return leaps;
  }
  const Gap gap{from, aim.foot, level};
  if (from.support == Support::Air) {
    return {{.start = Start::Step}};
  }
  if (airJumps > 0) {
    if (gap.offset.y > 0 || gap.isAtBrink()) {
      addDoubleJumps(gap, leaps);
    }
    return leaps;
  }
  if (gap.width <= gap.moves.widest(gap.offset.y, airJumps)) {
    if (gap.offset.y < 0.3F && (from.support != Support::Rung || gap.canDrop)) {
      addFalls(gap, leaps);
    }
    addJumps(gap, leaps);
  }
  if (gap.width >= gap.moves.dash.length - 1) {
    addDashes(gap, leaps);
  }
  return leaps;
}

Leaps leapsThrough(const Spot& from, const HeroModel& hero, const Box& box) {
  const LevelModel& level = *hero.level;
  const Vec2 lowest{Box::spanning(box.min, box.max).nearestTo(from.foot).x,
                    box.min.y - level.hero.size.y};
  const Spot there{
      .foot = lowest, .support = Support::Air, .span = {lowest, lowest}, .homeX = box.centre().x};
  Leaps leaps;
  for (Leap leap : hero.mayGlide ? glidesBetween(from, there, level)
                                 : leapsBetween(from, there, level, hero.airJumps)) {
    HeroModel flier = hero;
    Trail trail;
    fly(flier, leap, there, trail);
    const auto touch = std::ranges::find_if(
        trail, [&](const Frame& frame) { return level.bodyAt(frame.foot).overlaps(box); });
    if (touch == trail.end()) {
      continue;
    }
    // The hero may touch the box in passing, or steer for it and turn away about when he has it.
    leaps.push_back(leap);
    if (leap.turnAt == Leap::never) {
      leap.viaX = there.homeX;
      for (const Ticks lag : {2, -3, 8}) {
        leap.turnAt = static_cast<Ticks>(touch - trail.begin()) - leap.runUp + lag;
        leaps.push_back(leap);
      }
    }
  }
  return leaps;
}

Leaps lastResorts(const HeroModel& hero) {
  Leaps leaps{{.start = Start::Step}};
  const bool canJump =
      hero.isSupported() || hero_rules::canJumpFromFloor(hero, hero.now + 1, hero.level->hero.jump);
  if (canJump) {
    leaps.push_back({.start = Start::Jump});
  }
  if (hero.mayGlide) {
    leaps.push_back({.start = canJump ? Start::Jump : Start::Step, .glides = true});
  }
  for (const Ticks wait : {0, 1, 6, 12, 22}) {
    leaps.push_back({.start = canJump ? Start::Jump : Start::Step, .dashAt = wait});
    leaps.push_back({.start = Start::Step, .turnAt = wait + 6, .viaX = hero.foot.x});
    if (hero.airJumpsUsed < hero.airJumps && wait > 0) {
      leaps.push_back({.start = Start::Step, .airJumpAt = wait});
      leaps.push_back({.start = Start::Step, .dashAt = wait + 22, .airJumpAt = wait});
    }
  }
  return leaps;
}

}  // namespace anabasis::routes
