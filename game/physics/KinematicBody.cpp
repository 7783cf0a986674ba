#include "physics/KinematicBody.hpp"

#include "core/GameTime.hpp"
#include "physics/Worlds.hpp"

namespace anabasis {

KinematicBody::KinematicBody(PhysicsWorld& world, const Box& box, bool oneWay)
    : world_(world),
      box_(box),
      surface_{.oneWay = oneWay, .permanent = false, .top = box.max.y, .owner = this},
      rayBody_(buildIn(world.worlds_->rays)) {
  for (b2World& collisions : world.worlds_->collisions) {
    collisionBodies_.push_back(buildIn(collisions));
  }
  if (std::optional<b2World>& loose = world.worlds_->loose) {
    collisionBodies_.push_back(buildIn(*loose));
  }
  world.worlds_->kinematicBodies.push_back(this);
}

KinematicBody::~KinematicBody() {
  std::erase(world_.worlds_->kinematicBodies, this);
  for (b2Body* body : collisionBodies_) {
    body->GetWorld()->DestroyBody(body);
  }
  world_.worlds_->rays.DestroyBody(rayBody_);
}

b2Body* KinematicBody::buildIn(b2World& world) const {
  b2EdgeShape edge;
  edge.SetTwoSided({box_.min.x, box_.max.y}, toBox2d(box_.max));
  b2PolygonShape block;
  block.SetAsBox(box_.size().x / 2, box_.size().y / 2, toBox2d(box_.centre()), 0.0F);
  b2BodyDef definition;
  definition.type = b2_kinematicBody;
  b2Body* body = world.CreateBody(&definition);
  attachTerrain(*body, surface_.oneWay ? static_cast<const b2Shape&>(edge) : block, surface_);
  return body;
}

void KinematicBody::copyInto(b2World& world) {
  const b2Body& original = *collisionBodies_.front();
  b2Body& copy = *collisionBodies_.emplace_back(buildIn(world));
  copy.SetTransform(original.GetPosition(), 0.0F);
  copy.SetLinearVelocity(original.GetLinearVelocity());
  copy.SetEnabled(original.IsEnabled());
}

void KinematicBody::glideTo(Vec2 offset, Vec2 nextOffset) {
  const Vec2 now = fromBox2d(collisionBodies_.front()->GetPosition());
  surface_.top = box_.max.y + now.y;
  surface_.velocity = (offset - now) * ticksPerSecond;
  surface_.nextVelocity = (nextOffset - offset) * ticksPerSecond;
  for (b2Body* body : collisionBodies_) {
    body->SetLinearVelocity(toBox2d(surface_.velocity));
  }
  rayBody_->SetTransform(toBox2d(offset), 0.0F);
}

void KinematicBody::setPresent(bool present) {
  for (b2Body* body : collisionBodies_) {
    body->SetEnabled(present);
  }
  rayBody_->SetEnabled(present);
}

}  // namespace anabasis
