#include "presentation/world/WindUps.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "presentation/world/Elements.hpp"
#include "presentation/world/WarningLine.hpp"
#include "presentation/world/WarningShapes.hpp"

namespace anabasis {
namespace {

/// How much of a warning's outline is drawn. It is whole early, so that it can be read in time. The
/// fill shows the time left.
float outlineOf(const Warning& warning) {
  return std::min(0.25F + warning.progress * 3.0F, 1.0F);
}

/// Small flames or sparks, which say what the attack is made of and leave its line to be read.
void hintAtElement(Pen& pen, const Warning& warning, std::span<const Vec2> path, float seconds) {
  drawElementAlong(pen, elementOf(warning.look), path, 0.25F + 0.4F * warning.progress, 1.1F,
                   seconds);
}

void warnOfBlow(Pen& pen, const WarningLine& line, const Warning& warning, Facing facing,
                float seconds) {
  const Box box = Box::spanning(warning.from, warning.to);
  const Vec2 hub{facing == Facing::Right ? box.min.x : box.max.x, box.centre().y};
  pen.fan(hub, sweepOf(warning, facing, 0.35F + 0.65F * warning.progress), line.wash(0.0F),
          line.wash(0.3F));
  std::vector<Vec2> edge = sweepOf(warning, facing);
  if (facing == Facing::Left) {
    std::ranges::reverse(edge);
  }
  line.along(edge, outlineOf(warning));
  hintAtElement(pen, warning, sweepOf(warning, facing, 0.8F), seconds);
}

void warnOfBlowAround(Pen& pen, const WarningLine& line, const Warning& warning, float seconds) {
  pen.fan(lerp(warning.from, warning.to, 0.5F), borderOf(warning, 0.35F + 0.65F * warning.progress),
          line.wash(0.0F), line.wash(0.26F));
  line.along(borderOf(warning), outlineOf(warning));
  hintAtElement(pen, warning, std::array{warning.from, Vec2{warning.to.x, warning.from.y}},
                seconds);
}

/// Teeth rise from `source` outwards, the way the wave will run.
void warnOfGround(Pen& pen, const WarningLine& line, const Warning& warning, Vec2 source,
                  float seconds) {
  const float lean = warning.blockable ? 0.0F : 0.45F;
  const float waveHeight = std::max(warning.size.y, 0.9F);
  pen.wash(warning.from, warning.to + Vec2{0.0F, waveHeight}, line.wash(0.35F * warning.progress),
           line.wash(0.08F * warning.progress));
  hintAtElement(pen, warning,
                std::array{warning.from + Vec2{0.0F, 0.4F}, warning.to + Vec2{0.0F, 0.4F}},
                seconds);
  for (const Vec2 end : {warning.from, warning.to}) {
    const float reach = std::abs(end.x - source.x);
    const float side = end.x < source.x ? -1.0F : 1.0F;
    const int teeth = static_cast<int>(reach / 0.4F);
    for (int tooth = 0; tooth < teeth; ++tooth) {
      const float out = (static_cast<float>(tooth) + 0.5F) / static_cast<float>(teeth);
      const float risen = std::clamp((warning.progress * 1.4F - out) * 2.5F, 0.0F, 1.0F);
      const float height = 0.14F + risen * (warning.aimLocked ? 0.52F : 0.36F);
      const Vec2 base{source.x + side * out * reach, end.y};
      const Vec2 half{0.42F * reach / static_cast<float>(teeth), 0.0F};
      pen.fill(std::array{base - half, base + half, base + Vec2{side * height * lean, height}},
               line.ink());
    }
  }
  pen.line(warning.from, warning.to, warning.aimLocked ? 0.1F : 0.05F, line.ink());
}

void warnOfPath(Pen& pen, const WarningLine& line, const Warning& warning, float seconds) {
  constexpr Vec2 offTheFloor{0.0F, 0.3F};
  const Vec2 lift = warning.from.y == warning.to.y ? offTheFloor : Vec2{};
  const Vec2 from = warning.from + lift;
  const Vec2 tip = lerp(warning.from, warning.to, warning.striking ? 1 : outlineOf(warning)) + lift;
  const float head = warning.aimLocked ? 0.62F : 0.36F + 0.16F * warning.progress;
  if (distance(from, tip) > head) {
    const Vec2 neck = tip - normalized(tip - from) * head;
    line.marching(from, neck, 0.075F + 0.03F * warning.progress, seconds * 2.5F);
    pen.tooth(neck, tip, head * 0.9F, line.ink());
  }
}

void warnOfShot(Pen& pen, const WarningLine& line, const Warning& warning) {
  const Vec2 way = normalized(warning.to - warning.from);
  const Vec2 tip = lerp(warning.from, warning.to, std::min(0.15F + warning.progress * 1.4F, 1.0F));
  // A shot that is much thicker than the line gets the whole lane that its box will cross.
  const float halfLane = (std::abs(way.x) * warning.size.y + std::abs(way.y) * warning.size.x) / 2;
  if (std::min(warning.size.x, warning.size.y) > 0.5F) {
    const Vec2 edge = perpendicular(way) * halfLane;
    const sf::Color wash = line.wash(0.06F + 0.1F * warning.progress);
    pen.fan(warning.from + edge, std::array{tip + edge, tip - edge, warning.from - edge}, wash,
            wash);
    line.marching(warning.from + edge, tip + edge, 0.036F, 0.0F);
    line.marching(warning.from - edge, tip - edge, 0.036F, 0.0F);
  } else {
    line.marching(warning.from, tip, 0.036F, 0.0F);
  }
  // Chevrons, like fletching, tell this warning from a beam.
  const int chevrons = static_cast<int>(distance(warning.from, tip) / 2.2F);
  const float size = (warning.aimLocked ? 0.2F : 0.14F) * std::clamp(halfLane * 1.5F, 1.0F, 2.5F);
  for (int chevron = 0; chevron <= chevrons; ++chevron) {
    const Vec2 point = tip - way * (2.2F * static_cast<float>(chevron));
    const Vec2 back = point - way * (size * 1.3F);
    const Vec2 side = perpendicular(way) * size;
    pen.stroke(std::array{back + side, point, back - side}, 0.06F, line.ink());
  }
}

void warnOfBeam(Pen& pen, const WarningLine& line, const Warning& warning, float seconds) {
  drawSweep(pen, warning, seconds);
  const Vec2 side = perpendicular(normalized(warning.to - warning.from));
  const Vec2 spread = side * (warning.width / 2 + 1.1F * (1.0F - warning.progress));
  pen.fan(warning.from, std::array{warning.to + spread, warning.to - spread}, line.wash(0.4F),
          line.wash(0.1F));
  if (warning.aimLocked || !warning.blockable) {
    line.along(std::array{warning.from, warning.to});
  } else {
    pen.line(warning.from, warning.to, 0.035F, line.ink());
  }
  if (warning.width > 0.7F) {
    const Vec2 edge = side * (warning.width / 2);
    line.marching(warning.from + edge, warning.to + edge, 0.03F, 0.0F);
    line.marching(warning.from - edge, warning.to - edge, 0.03F, 0.0F);
  }
  hintAtElement(pen, warning, std::array{warning.from, warning.to}, seconds);
  const float sight = 0.16F + 0.3F * (1.0F - warning.progress);
  pen.stroke(ellipse(warning.to, {sight, sight}), 0.05F, line.ink());
  pen.glow(warning.from, 0.3F + 0.7F * warning.progress, faded(ink::gold, 0.8F));
  pen.star(warning.from, 0.15F + 0.4F * warning.progress, 8, seconds * 160.0F, ink::white);
}

void warnOfGaze(Pen& pen, const WarningLine& line, const Warning& warning) {
  const std::vector<Vec2> front = frontOf(warning);
  pen.fan(warning.from, frontOf(warning, warning.progress), line.wash(0.05F), line.wash(0.26F));
  line.along(std::array{warning.from, front.front()}, outlineOf(warning));
  line.along(std::array{front.back(), warning.from}, outlineOf(warning));
  line.along(front, outlineOf(warning));

  // An eye that opens.
  const Vec2 eye = lerp(warning.from, warning.to, 0.5F);
  const float open = 0.04F + 0.26F * warning.progress;
  std::array<Vec2, 12> lids;
  for (std::size_t index = 0; index < lids.size() / 2; ++index) {
    const float across = static_cast<float>(index) / 3.0F - 1.0F;
    const Vec2 offset{0.6F * across, open * (1.0F - across * across)};
    lids[index] = eye + offset;
    lids[index + lids.size() / 2] = eye - offset;
  }
  pen.fill(lids, {ink::ivory, 1.0F});
  std::vector<Vec2> pupil = ellipse(eye, {0.19F, std::min(open * 0.85F, 0.19F)});
  pupil.pop_back();
  pen.fill(pupil, ink::dark);
}

/// A ring that lies on the floor, and fills.
void markFloor(Pen& pen, const WarningLine& line, const Warning& warning, float radius) {
  const Vec2 radii{radius, 0.2F};
  pen.fan(warning.to, ellipse(warning.to, radii * warning.progress), line.wash(0.6F),
          line.wash(0.5F));
  pen.stroke(ellipse(warning.to, radii), warning.aimLocked ? 0.085F : 0.05F, line.ink());
}

void warnOfLanding(Pen& pen, const WarningLine& line, const Warning& warning, float seconds) {
  const float radius = std::max(warning.width / 2, 0.5F);
  const std::vector<Vec2> dome = ellipse(warning.to, {radius, radius}, 180.0F, 0.0F);
  pen.fan(warning.to, ellipse(warning.to, Vec2{radius, radius} * warning.progress, 180.0F, 0.0F),
          line.wash(0.04F), line.wash(0.24F));
  line.along(dome, outlineOf(warning));
  markFloor(pen, line, warning, radius);
  const float hover = std::max(radius, 2.0F) + 0.35F + 0.1F * std::sin(seconds * 12.0F);
  const Vec2 tip = warning.to + Vec2{0.0F, hover + 0.8F * (1.0F - warning.progress)};
  pen.tooth(tip + Vec2{0.0F, 0.45F}, tip, 0.5F, line.ink());
}

void warnOfBolt(Pen& pen, const WarningLine& line, const Warning& warning) {
  const Vec2 half{warning.width / 2, 0.0F};
  const Vec2 filled = half * warning.progress;
  pen.wash(warning.to - filled, warning.from + filled, line.wash(0.22F), line.wash(0.06F));
  const Vec2 top{0.0F, std::min(warning.from.y - warning.to.y, 1.0F + 2.4F * outlineOf(warning))};
  line.along(std::array{warning.to - half, warning.to - half + top});
  line.along(std::array{warning.to + half + top, warning.to + half});
  markFloor(pen, line, warning, half.x);

  // A thunderbolt that comes down the column.
  const Vec2 tip = warning.to + Vec2{0.0F, 2.3F + 3.0F * (1.0F - warning.progress)};
  pen.brush(std::array{tip + Vec2{0.2F, 1.5F}, tip + Vec2{-0.17F, 0.72F}, tip + Vec2{0.17F, 0.78F},
                       tip + Vec2{-0.1F, 0.0F}},
            0.17F, {ink::gold, 1.0F});
}

}  // namespace

void drawSweep(Pen& pen, const Warning& warning, float seconds) {
  constexpr float head = 0.6F;
  std::vector<Vec2> track = trackOf(warning);
  if (track.empty()) {
    return;
  }
  const WarningLine line{pen, warning};
  const float filled = warning.striking ? 1.0F : warning.progress;
  pen.fan(warning.from, track, line.wash(0.03F), line.wash(0.1F + 0.16F * filled));
  line.marching(warning.from, track.back(), 0.03F, 0.0F);
  for (Vec2& point : track) {
    point.y += 0.28F;
  }
  const Vec2 tip = track.back();
  const Vec2 last = track[track.size() - 2];
  if (distance(last, tip) > 0.05F) {
    track.back() = tip - normalized(tip - last) * std::min(head, distance(last, tip));
    pen.tooth(track.back(), tip, head * 0.9F, line.ink());
  }
  for (std::size_t leg = 1; leg < track.size(); ++leg) {
    line.marching(track[leg - 1], track[leg], 0.09F, seconds * 3.0F);
  }
}

void drawWindUp(Pen& pen, const Warning& warning, Facing facing, float seconds) {
  drawWindUpFrom(pen, warning, facing, usualFootOf(warning, facing), seconds);
}

void drawWindUpFrom(Pen& pen, const Warning& warning, Facing facing, Vec2 foot, float seconds) {
  const WarningLine line{pen, warning};
  switch (warning.shape) {
    case Warning::Shape::Blow:
      return reachesAround(warning, facing, foot) ? warnOfBlowAround(pen, line, warning, seconds)
                                                  : warnOfBlow(pen, line, warning, facing, seconds);
    case Warning::Shape::Ground:
      return warnOfGround(pen, line, warning, foot, seconds);
    case Warning::Shape::Path:
      return warnOfPath(pen, line, warning, seconds);
    case Warning::Shape::Shot:
      return warnOfShot(pen, line, warning);
    case Warning::Shape::Beam:
      return warnOfBeam(pen, line, warning, seconds);
    case Warning::Shape::Gaze:
      return warnOfGaze(pen, line, warning);
    case Warning::Shape::Mark:
      return warnOfLanding(pen, line, warning, seconds);
    case Warning::Shape::Bolt:
      return warnOfBolt(pen, line, warning);
  }
}

}  // namespace anabasis
