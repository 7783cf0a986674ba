#include "physics/Body.hpp"

#include <cmath>

#include "core/GameTime.hpp"
#include "physics/Worlds.hpp"

namespace anabasis {
namespace {

/// The gap that Box2D keeps between resting shapes. The box is smaller by as much, so the foot
/// point rests exactly on the floor.
constexpr float skin = 2 * b2_polygonRadius - b2_linearSlop;

}  // namespace

Body::Body(PhysicsWorld& world, Vec2 foot, Vec2 size)
    : world_(world), size_(size), footYBeforeStep_(foot.y) {
  b2BodyDef definition;
  definition.type = b2_dynamicBody;
  definition.fixedRotation = true;
  definition.position = toBox2d(foot);
  body_ = world.worlds_->roomForBody().CreateBody(&definition);

  b2PolygonShape box;
  box.SetAsBox(size.x / 2 - skin, size.y / 2 - skin, {0.0F, size.y / 2}, 0.0F);
  b2FixtureDef fixture;
  fixture.shape = &box;
  fixture.density = 1.0F;
  fixture.friction = 0.0F;
  fixture.filter.categoryBits = layer::body;
  fixture.filter.maskBits = layer::bodyMeets;
  fixture.userData.pointer = std::bit_cast<std::uintptr_t>(this);
  body_->CreateFixture(&fixture);
}

Body::~Body() {
  body_->GetWorld()->DestroyBody(body_);
}

Vec2 Body::foot() const {
  return fromBox2d(body_->GetPosition());
}

Vec2 Body::velocity() const {
  return fromBox2d(body_->GetLinearVelocity());
}

void Body::setVelocity(Vec2 velocity) {
  body_->SetLinearVelocity(toBox2d(velocity));
  footYBeforeStep_ = foot().y;
  velocityYBeforeStep_ = velocity.y;
}

void Body::teleport(Vec2 foot) {
  body_->SetTransform(toBox2d(foot), 0.0F);
  footYBeforeStep_ = foot.y;
}

void Body::backOutOfCorner() {
  const Vec2 step = velocity() * secondsPerTick;
  const Box box = Box::standingAt(foot(), size_).grown(-footTolerance);
  if (step.x == 0.0F || step.y == 0.0F || !world_.map().touches(box, Tile::Solid)) {
    return;
  }
  const float depth =
      step.x > 0.0F ? box.max.x - std::floor(box.max.x) : box.min.x - std::ceil(box.min.x);
  if (std::abs(depth) <= std::abs(step.x)) {
    body_->SetTransform(toBox2d(foot() - Vec2{depth + std::copysign(footTolerance, step.x), 0.0F}),
                        0.0F);
  }
}

bool Body::landsOn(const Surface& surface) const {
  return !passesPlatforms_ && footYBeforeStep_ >= surface.top - footTolerance &&
         velocityYBeforeStep_ <= surface.velocity.y + liftOffSpeed;
}

std::optional<RayHit> Body::findGround() const {
  const RayStops stops = passesPlatforms_ ? RayStops::AtSolid : RayStops::AtPlatformsToo;
  const float edge = size_.x / 2 - 2 * skin;
  for (const float offset : {0.0F, -edge, edge}) {
    const Vec2 sole = foot() + Vec2{offset, 0.0F};
    const Vec2 reach{0.0F, footTolerance};
    const std::optional<RayHit> hit = world_.castRay(sole + reach, sole - reach, stops);
    if (hit && velocity().y <= hit->surface.velocity.y + liftOffSpeed) {
      return hit;
    }
  }
  return std::nullopt;
}

}  // namespace anabasis
