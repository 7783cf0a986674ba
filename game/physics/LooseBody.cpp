#include "physics/LooseBody.hpp"

#include <utility>

#include "physics/Worlds.hpp"

namespace anabasis {

LooseBody::LooseBody(PhysicsWorld& world, Vec2 foot, const LooseShape& shape) : shape_(shape) {
  b2BodyDef definition;
  definition.type = b2_dynamicBody;
  definition.awake = false;
  definition.linearDamping = 0.1F;
  definition.angularDamping = shape.round ? 1.0F : 0.1F;
  definition.position = toBox2d(foot + Vec2{0.0F, shape.size.y / 2});
  body_ = world.worlds_->looseWorld().CreateBody(&definition);

  b2CircleShape ball;
  ball.m_radius = shape.size.x / 2 - b2_polygonRadius;
  b2PolygonShape box;
  box.SetAsBox(shape.size.x / 2 - b2_polygonRadius, shape.size.y / 2 - b2_polygonRadius);
  b2FixtureDef fixture;
  fixture.shape = shape.round ? static_cast<const b2Shape*>(&ball) : &box;
  fixture.density = shape.density;
  fixture.restitution = shape.bounce;
  fixture.friction = 0.3F;
  fixture.filter.categoryBits = layer::body;
  fixture.filter.maskBits = layer::terrain | layer::body;
  body_->CreateFixture(&fixture);
}

LooseBody::~LooseBody() {
  b2World& world = *body_->GetWorld();
  world.DestroyBody(body_);
  if (hook_ != nullptr) {
    world.DestroyBody(hook_);
  }
}

Vec2 LooseBody::centre() const {
  return fromBox2d(body_->GetPosition());
}

float LooseBody::angle() const {
  return body_->GetAngle();
}

Vec2 LooseBody::velocityAt(Vec2 point) const {
  return fromBox2d(body_->GetLinearVelocityFromWorldPoint(toBox2d(point)));
}

bool LooseBody::isAwake() const {
  return body_->IsAwake() && body_->IsEnabled();
}

bool LooseBody::overlaps(const Box& box) const {
  if (!body_->IsEnabled() ||
      distance(box.nearestTo(centre()), centre()) > length(shape_.size) / 2) {
    return false;
  }
  b2PolygonShape other;
  other.SetAsBox(box.size().x / 2, box.size().y / 2);
  return b2TestOverlap(body_->GetFixtureList()->GetShape(), 0, &other, 0, body_->GetTransform(),
                       {toBox2d(box.centre()), b2Rot{0.0F}});
}

bool LooseBody::isTouching() const {
  for (const b2ContactEdge* edge = body_->GetContactList(); edge != nullptr; edge = edge->next) {
    if (edge->contact->IsTouching() && edge->contact->IsEnabled()) {
      return true;
    }
  }
  return false;
}

void LooseBody::hangFrom(Vec2 anchor) {
  b2World& world = *body_->GetWorld();
  if (hook_ == nullptr) {
    const b2BodyDef fixed;
    hook_ = world.CreateBody(&fixed);
  }
  b2DistanceJointDef chain;
  chain.Initialize(hook_, body_, toBox2d(anchor),
                   toBox2d(centre() + Vec2{0.0F, shape_.size.y / 2}));
  // It can go slack.
  chain.minLength = 0.0F;
  chain_ = world.CreateJoint(&chain);
}

void LooseBody::cutChain() {
  if (chain_ != nullptr) {
    body_->GetWorld()->DestroyJoint(std::exchange(chain_, nullptr));
  }
}

void LooseBody::launch(Vec2 velocity, float spin) {
  body_->SetAwake(true);
  body_->SetLinearVelocity(toBox2d(velocity));
  body_->SetAngularVelocity(spin);
}

void LooseBody::topple(Facing direction, float spin) {
  launch(Vec2{sign(direction) * shape_.size.y, shape_.size.x} * (spin / 2),
         -sign(direction) * spin);
}

void LooseBody::reset(Vec2 foot) {
  cutChain();
  body_->SetTransform(toBox2d(foot + Vec2{0.0F, shape_.size.y / 2}), 0.0F);
  body_->SetAwake(false);
}

void LooseBody::setPresent(bool present) {
  body_->SetEnabled(present);
}

}  // namespace anabasis
