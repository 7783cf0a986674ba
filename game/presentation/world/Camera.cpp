#include "presentation/world/Camera.hpp"

#include <algorithm>
#include <cmath>

#include "ai/tokens/TokenCondition.hpp"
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
constexpr float settleRate = 7.0F;
constexpr float longFall = 3.0F;
constexpr float fallDip = 1.5F;
constexpr float rivalRate = 2.5F;
constexpr float framingSeconds = 0.9F;
constexpr float wallShown = 1.5F;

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

/// The centres from which all of `area` shows below the HUD.
Box centresShowing(const Box& area) {
  return {area.max - Camera::halfView + Vec2{0.0F, Camera::hudHeight}, area.min + Camera::halfView};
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

  Box zone = zoneToShow(subject.centre);
  const Vec2 wanted{followAcross(subject, seconds), followUpAndDown(subject, seconds)};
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
  centre_.x = lastGoalAcross_ = goalAcross(subject);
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

float Camera::goalAcross(const Subject& subject) const {
  const float goal =
      subject.companion ? (subject.centre.x + subject.companion->x) / 2 : subject.centre.x + lead_;
  const float middle = arena_.centre().x;
  // Where the view has to pan anyway, it goes far enough to show the walls.
  const float excess = arena_.size().x / 2 - halfView.x;
  const float play = excess > 0.0F ? excess + wallShown : 0.0F;
  const float framed = std::clamp(goal, middle - play, middle + play);
  return centresInsideMap().nearestTo({std::lerp(goal, framed, framing()), 0.0F}).x;
}

float Camera::followAcross(const Subject& subject, float seconds) {
  if (seconds <= 0.0F) {
    return centre_.x - pull_.x;
  }
  // The exact lag behind a goal that moves steadily through the frame.
  const float goal = goalAcross(subject);
  const float lag = (goal - lastGoalAcross_) / seconds * lagSeconds;
  const float gap = centre_.x - pull_.x - lastGoalAcross_ + lag;
  lastGoalAcross_ = goal;
  return goal - lag + gap * std::exp(-seconds / lagSeconds);
}

float Camera::followUpAndDown(const Subject& subject, float seconds) {
  const float height = subject.centre.y;
  if (subject.supported) {
    footing_ = height;
  }
  level_.pull(footing_, settleRate, seconds);
  if (level_.value > height) {
    level_ = {height};
  }
  dip_.pull(looksAhead_ && height < footing_ - longFall ? fallDip : 0.0F, settleRate, seconds);
  const float following =
      level_.value + restHeight + riseFor(height - level_.value - jumpSlack) - dip_.value;
  const float onTheFloor = arena_.min.y - arenaFloorShown + halfView.y;
  const float lowestFair = centresShowing(fairZoneAround(subject.centre)).min.y;
  return std::lerp(following, onTheFloor + riseFor(lowestFair - onTheFloor), framing());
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

Box Camera::zoneToShow(Vec2 hero) const {
  constexpr Vec2 elbowRoom{1.0F, 2.0F};
  const Box zone = fairZoneAround(hero);
  const Box room = joined(arena_, Box::around(hero, elbowRoom));
  const Vec2 low = lerp(zone.min, room.nearestTo(zone.min), framing());
  const Vec2 high{std::lerp(zone.max.x, room.nearestTo(zone.max).x, framing()), zone.max.y};
  return {map_.nearestTo(low), map_.nearestTo(high)};
}

}  // namespace anabasis
