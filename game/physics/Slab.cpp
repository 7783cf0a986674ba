#include "physics/Slab.hpp"

#include "core/GameTime.hpp"
#include "physics/Worlds.hpp"

namespace anabasis {

Slab::Slab(PhysicsWorld& world, const Box& box, bool oneWay)
    : world_(world),
      builtTop_(box.max.y),
      surface_{.oneWay = oneWay, .permanent = false, .top = box.max.y} {
  b2EdgeShape edge;
  edge.SetTwoSided({box.min.x, box.max.y}, toBox2d(box.max));
  b2PolygonShape block;
  block.SetAsBox(box.size().x / 2, box.size().y / 2, toBox2d(box.centre()), 0.0F);
  const b2Shape& shape = oneWay ? static_cast<const b2Shape&>(edge) : block;

  b2BodyDef definition;
  definition.type = b2_kinematicBody;
  collisionBody_ = world.worlds_->collisions.CreateBody(&definition);
  rayBody_ = world.worlds_->rays.CreateBody(&definition);
  attachTerrain(*collisionBody_, shape, surface_);
  attachTerrain(*rayBody_, shape, surface_);
}

Slab::~Slab() {
  world_.worlds_->collisions.DestroyBody(collisionBody_);
  world_.worlds_->rays.DestroyBody(rayBody_);
}

void Slab::glideTo(Vec2 offset, Vec2 nextOffset) {
  const Vec2 now = fromBox2d(collisionBody_->GetPosition());
  surface_.top = builtTop_ + now.y;
  surface_.velocity = (offset - now) * ticksPerSecond;
  surface_.nextVelocity = (nextOffset - offset) * ticksPerSecond;
  collisionBody_->SetLinearVelocity(toBox2d(surface_.velocity));
  rayBody_->SetTransform(toBox2d(offset), 0.0F);
}

void Slab::setPresent(bool present) {
  collisionBody_->SetEnabled(present);
  rayBody_->SetEnabled(present);
}

}  // namespace anabasis
