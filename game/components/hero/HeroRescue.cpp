#include "components/hero/HeroRescue.hpp"

#include <limits>

#include "components/health/HealthComponent.hpp"
#include "components/hero/HeroEvents.hpp"
#include "components/hero/HeroMotor.hpp"
#include "components/movement/Footing.hpp"
#include "entities/Scene.hpp"

namespace anabasis {
namespace {

constexpr Ticks rescueDelay = toTicks(0.3F);
/// In tiles of plain floor on each side.
constexpr float safeMargin = 0.6F;

/// The floor of the nearest cell in which a body of this size can stand unhurt, at least a few
/// tiles from `avoided`.
std::optional<Vec2> nearestStandingPlace(const TileMap& map, Vec2 avoided, Vec2 size) {
  constexpr float berth = 2.5F;
  std::optional<Vec2> nearest;
  float least = std::numeric_limits<float>::max();
  for (int y = 1; y <= map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      const Vec2 foot{static_cast<float>(x) + 0.5F, static_cast<float>(y)};
      const Box body = Box::standingAt(foot, size).grown(-0.01F);
      const float away = distance(foot, avoided);
      if ((map.at(x, y - 1) == Tile::Solid || map.isOneWay(x, y - 1)) && away >= berth &&
          away < least && !map.touches(body, Tile::Solid) && !map.touchesHazard(body)) {
        least = away;
        nearest = foot;
      }
    }
  }
  return nearest;
}

}  // namespace

void HeroRescue::create() {
  startHere();
  entity().events().on(events::restored, [this] { startHere(); });
}

void HeroRescue::startHere() {
  const PhysicsWorld& physics = scene().physics();
  safeGround_ = entity().position();
  const std::optional<RayHit> floor =
      physics.floorBelow(entity().centre(), entity().centre().y + 1.0F);
  const bool isSafe = floor && floor->surface.permanent &&
                      !physics.map().touchesHazard(hero_rules::exposedPartOf(
                          Box::standingAt(floor->point, entity().size())));
  trust_ = isSafe ? Trust::UnderTheStart : Trust::None;
  movingFloor_ = {};
  rescueAt_.reset();
}

void HeroRescue::distrustGround() {
  distrustedAt_ = time().now();
  if (trust_ == Trust::UnderTheStart &&
      std::abs(entity().position().x - safeGround_.x) < safeMargin) {
    trust_ = Trust::None;
  }
}

void HeroRescue::noteMovingFloor() {
  const std::optional<RayHit>& ground = entity().get<PhysicsComponent>().ground();
  if (!ground || ground->surface.permanent || time().since(distrustedAt_) <= 1) {
    return;
  }
  for (const Entity* other : scene().entities()) {
    const Box top{{other->bounds().min.x, other->bounds().max.y}, other->bounds().max};
    if (top.grown(0.01F).contains(ground->point)) {
      movingFloor_ = other->id();
    }
  }
}

Vec2 HeroRescue::placeOfReturn() const {
  // In tiles: a moving floor as wide as this is a ferry, and as good as the ground.
  constexpr float ferryWidth = 8.0F;
  const PhysicsWorld& physics = scene().physics();
  const Entity* floor = scene().find(movingFloor_);
  const bool isNearAHazard = time().since(distrustedAt_) <= rescueDelay + 1;
  if (floor != nullptr &&
      (trust_ != Trust::StoodOn || (floor->size().x >= ferryWidth && !isNearAHazard))) {
    const Vec2 middle = floor->position() + Vec2{0.0F, floor->size().y};
    const Box body = Box::standingAt(middle, entity().size()).grown(-0.01F);
    // It may have crumbled, or be passing through rock.
    if (physics.floorBelow(middle + Vec2{0.0F, 0.1F}, 0.2F) &&
        !physics.map().touches(body, Tile::Solid) && !physics.map().touchesHazard(body)) {
      return middle;
    }
  }
  return trust_ != Trust::None ? safeGround_
                               : nearestStandingPlace(physics.map(), safeGround_, entity().size())
                                     .value_or(safeGround_);
}

void HeroRescue::update(Phase /*phase*/) {
  auto& health = entity().get<HealthComponent>();
  if (!health.isAlive()) {
    return;
  }
  if (rescueAt_) {
    if (time().reached(*rescueAt_)) {
      rescueAt_.reset();
      entity().get<PhysicsComponent>().teleport(placeOfReturn());
      hero_rules::setRise(entity().get<HeroMotor>().state(), 0.0F);
      entity().get<HeroControls>().stun(rescueDelay);
      health.grantSafety();
      entity().cue("respawn");
    }
  } else if (isInHazard()) {
    begin();
  } else if (time().since(distrustedAt_) > 1 && isOnSafeGround()) {
    safeGround_ = entity().position();
    trust_ = Trust::StoodOn;
    movingFloor_ = {};
  } else {
    noteMovingFloor();
  }
}

void HeroRescue::begin() {
  if (rescueAt_) {
    return;
  }
  auto& health = entity().get<HealthComponent>();
  rescueAt_ = time().now() + rescueDelay;
  entity().get<HeroControls>().stun(rescueDelay);
  entity().cue("hazard");
  health.grantSafety();
  health.drain(damage_, {}, "hazard");
}

bool HeroRescue::isInHazard() const {
  const Box exposed = hero_rules::exposedPartOf(entity().bounds());
  return scene().physics().map().touchesHazard(exposed) ||
         entity().get<PhysicsComponent>().isBelowTheMap();
}

bool HeroRescue::isOnSafeGround() const {
  const std::optional<RayHit>& ground = entity().get<PhysicsComponent>().ground();
  return ground && ground->surface.permanent &&
         obstacleAhead(entity(), Facing::Left, safeMargin) != Obstacle::Ledge &&
         obstacleAhead(entity(), Facing::Right, safeMargin) != Obstacle::Ledge;
}

}  // namespace anabasis
