#include "presentation/world/Camera.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ai/tokens/TokenCondition.hpp"
#include "presentation/world/detail/CameraLimits.hpp"
#include "presentation/world/detail/Joined.hpp"

namespace anabasis {
namespace {

constexpr Vec2 fairHalfSize = fairZoneAround({}).max;
/// At rest the camera is as high as the fair zone allows, which leaves most room for a jump.
constexpr float restHeight = Camera::halfView.y - fairHalfSize.y;
constexpr float jumpSlack = 2 * restHeight - Camera::hudHeight;
/// Half the stretch of a jump over which the camera gathers speed.
constexpr float kneeTiles = 0.9F;

/// The lead builds up with distance and not with time, so turning about in a fight is calm.
constexpr float leadPerTile = 0.3F;
constexpr float longestLead = 2.0F;
constexpr float lagSeconds = 0.08F;
/// Just enough to round off a landing or a leap.
constexpr float upwardLagSeconds = 0.06F;
constexpr float settleRate = 7.0F;
constexpr float longFall = 3.0F;
constexpr float fallDip = 1.5F;
constexpr float rivalRate = 2.5F;
constexpr float framingSeconds = 0.9F;
constexpr float reframingRate = 4.5F;
/// A long way to go is gone faster, or a hero who runs into a secret would keep to the view's edge.
constexpr float reframingRatePerTile = 1.2F;
/// Going up or down faster than this, in tiles a second, is travel that the camera looks along.
constexpr float climbingSpeed = 2.0F;
/// No jump from the ground goes higher.
constexpr float highestJump = 4.5F;
/// What shows round the hero however far the view lags behind its frame.
constexpr Vec2 leastShown{wallShown, 2.0F};

constexpr float teleportTiles = 3.0F;
constexpr float fastestTilesPerSecond = 40.0F;
constexpr float veilSeconds = 0.3F;
constexpr float shakeDecayRate = 9.0F;
constexpr float faintestShake = 0.005F;

/// How far the camera rises when the fair zone is `excess` too high for it: as little as will do,
/// but without a jolt where it starts.
float riseFor(float excess) {
  const float intoKnee = std::max(excess + kneeTiles, 0.0F);
  return intoKnee < 2 * kneeTiles ? intoKnee * intoKnee / (4 * kneeTiles) : excess;
}

/// Where something that is `at` comes to, if it trails by `lag` seconds a goal that moves steadily
/// through the frame. It is exact for a frame of any length.
float lagged(float at, float goalBefore, float goal, float lag, float seconds) {
  const float behind = (goal - goalBefore) / seconds * lag;
  return goal - behind + (at - goalBefore + behind) * std::exp(-seconds / lag);
}

}  // namespace

void Camera::Spring::pull(float goal, float rate, float seconds) {
  const float gap = value - goal;
  const float drift = (speed + rate * gap) * seconds;
  const float decay = std::exp(-rate * seconds);
  value = goal + (gap + drift) * decay;
  speed = (speed - rate * drift) * decay;
}

void Camera::follow(const Subject& subject, float seconds) {
  const Vec2 before = centre_;
  const bool starting = !lastSubject_;
  const Vec2 moved = subject.centre - lastSubject_.value_or(subject.centre);
  const bool teleported = length(moved) > teleportTiles + fastestTilesPerSecond * seconds;
  lastSubject_ = subject.centre;
  arena_ = subject.arena.value_or(arena_);
  inArena_ = approach(inArena_, subject.arena ? 1.0F : 0.0F,
                      starting || teleported ? 1.0F : seconds / framingSeconds);
  if (starting || teleported) {
    cutTo(subject);
  } else {
    lookAhead(subject, moved.x, seconds);
  }

  const Vec2 following{
      subject.companion ? (subject.centre.x + subject.companion->x) / 2 : subject.centre.x + lead_,
      followUpAndDown(subject, teleported ? 0.0F : moved.y, seconds)};
  reframe(subject, following, seconds);
  Vec2 wanted = centresInsideMap().nearestTo(
      inArena(subject, framed(subject, following) + Vec2{easeAcross_.value, easeUp_.value}));
  if (starting || teleported) {
    centre_ = lastGoal_ = wanted;
  }
  wanted = trail(subject, wanted, seconds);

  Box zone = zoneToShow(subject);
  const Vec2 unpulled = centresShowing(zone).nearestTo(centresInsideMap().nearestTo(wanted));
  if (subject.attackers) {
    const auto fair = [&](Vec2 point) {
      return map_.nearestTo(fairZoneAround(subject.centre).nearestTo(point));
    };
    zone = joined(zone, {fair(subject.attackers->min), fair(subject.attackers->max)});
  }
  const Box fairCentres = centresShowing(zone);
  centre_ = fairCentres.nearestTo(unpulled + pull_ * std::exp(-settleRate * seconds));
  pull_ = centre_ - unpulled;

  const bool cut = teleported && distance(before, centre_) > 0.5F;
  veil_ = cut ? 1.0F : approach(veil_, 0.0F, seconds / veilSeconds);
  advanceShake(fairCentres, seconds);
}

void Camera::cutTo(const Subject& subject) {
  lead_ = 0.0F;
  frame_ = subject.frame;
  easeAcross_ = easeUp_ = {};
  footing_ = subject.centre.y;
  level_ = {footing_};
  dip_ = {};
  pull_ = {};
}

void Camera::lookAhead(const Subject& subject, float movedAcross, float seconds) {
  const auto held = [](float lead) { return std::clamp(lead, -longestLead, longestLead); };
  if (!looksAhead_) {
    lead_ = 0.0F;
  } else if (subject.rival) {
    lead_ = std::lerp(held((subject.rival->x - subject.centre.x) / 2), lead_,
                      std::exp(-rivalRate * seconds));
  } else {
    lead_ = held(lead_ + movedAcross * leadPerTile);
  }
}

Vec2 Camera::framed(const Subject& subject, Vec2 wanted) const {
  return centresInsideMap().nearestTo(
      subject.frame ? subject.frame->centreFor(wanted, subject.centre) : wanted);
}

void Camera::reframe(const Subject& subject, Vec2 wanted, float seconds) {
  Subject before = subject;
  before.frame = std::exchange(frame_, subject.frame);
  const Vec2 jolt = framed(before, wanted) - framed(subject, wanted);
  easeAcross_.value += jolt.x;
  easeUp_.value += jolt.y;
  easeAcross_.pull(
      0.0F,
      reframingRate +
          reframingRatePerTile * std::max(std::abs(easeAcross_.value) - 2 * longestLead, 0.0F),
      seconds);
  easeUp_.pull(0.0F, reframingRate, seconds);
}

Vec2 Camera::inArena(const Subject& subject, Vec2 wanted) const {
  const float onTheFloor = arena_.min.y - arenaFloorShown + halfView.y;
  const float lowestFair = centresShowing(fairZoneAround(subject.centre)).min.y;
  return lerp(wanted, {keptAcross(arena_, wanted.x), onTheFloor + riseFor(lowestFair - onTheFloor)},
              framing());
}

Vec2 Camera::trail(const Subject& subject, Vec2 goal, float seconds) {
  const Vec2 at = centre_ - pull_;
  if (seconds <= 0.0F) {
    return at;
  }
  const Vec2 from = std::exchange(lastGoal_, goal);
  // With the whole fair zone to show, there is no height to spare for a lag.
  return {lagged(at.x, from.x, goal.x, lagSeconds, seconds),
          subject.frame ? lagged(at.y, from.y, goal.y, upwardLagSeconds, seconds) : goal.y};
}

float Camera::dipFor(const Subject& subject, float risingSpeed) const {
  if (!looksAhead_) {
    return 0.0F;
  }
  const float aboveFooting = subject.centre.y - footing_;
  const bool travels = subject.supported || subject.gliding;
  if (risingSpeed > climbingSpeed && (travels || aboveFooting > highestJump)) {
    return -jumpSlack;
  }
  if (subject.gliding) {
    return jumpSlack;
  }
  return aboveFooting < -longFall || (travels && risingSpeed < -climbingSpeed) ? fallDip : 0.0F;
}

float Camera::followUpAndDown(const Subject& subject, float movedUp, float seconds) {
  const float height = subject.centre.y;
  if (subject.supported) {
    footing_ = height;
  }
  level_.pull(footing_, settleRate, seconds);
  if (level_.value > height) {
    level_ = {height};
  }
  dip_.pull(dipFor(subject, seconds > 0.0F ? movedUp / seconds : 0.0F), settleRate, seconds);
  return level_.value + restHeight + riseFor(height - level_.value - jumpSlack) - dip_.value;
}

void Camera::shake(float tiles) {
  if (tiles > shakeTiles_) {
    shakeTiles_ = tiles;
    shakeSeconds_ = 0.0F;
  }
}

void Camera::advanceShake(const Box& fairCentres, float seconds) {
  shakeSeconds_ += seconds;
  shakeTiles_ *= std::exp(-shakeDecayRate * seconds);
  if (shakeTiles_ < faintestShake) {
    shakeTiles_ = shakeSeconds_ = 0.0F;
  }
  const Vec2 swing{std::sin(shakeSeconds_ * 71.0F), -std::sin(shakeSeconds_ * 93.0F)};
  shakeOffset_ = fairCentres.nearestTo(centre_ + swing * shakeTiles_) - centre_;
}

Box Camera::centresInsideMap() const {
  const Vec2 low = map_.min + halfView;
  const Vec2 high = map_.max - halfView + Vec2{0.0F, hudHeight};
  const float middle = map_.centre().x;
  return {{std::min(low.x, middle), low.y}, {std::max(high.x, middle), std::max(high.y, low.y)}};
}

Box Camera::zoneToShow(const Subject& subject) const {
  constexpr Vec2 elbowRoom{1.0F, 2.0F};
  const Box zone = fairZoneAround(subject.centre);
  const Box outside = subject.frame ? Box::around(subject.centre, leastShown) : zone;
  const Box room = joined(arena_, Box::around(subject.centre, elbowRoom));
  const Vec2 low = lerp(outside.min, room.nearestTo(zone.min), framing());
  const Vec2 high = lerp(outside.max, {room.nearestTo(zone.max).x, zone.max.y}, framing());
  return {map_.nearestTo(low), map_.nearestTo(high)};
}

}  // namespace anabasis
