#include <algorithm>

#include "physics/Body.hpp"
#include "physics/Worlds.hpp"

namespace anabasis {

void ContactRules::PreSolve(b2Contact* contact, const b2Manifold* /*oldManifold*/) {
  constexpr float upright = 0.7F;
  b2Fixture& first = *contact->GetFixtureA();
  b2Fixture& second = *contact->GetFixtureB();
  const bool terrainIsFirst = first.GetFilterData().categoryBits == layer::terrain;
  const auto& surface = ownerOf<Surface>(terrainIsFirst ? first : second);
  const auto& body = ownerOf<Body>(terrainIsFirst ? second : first);

  // Nearly every contact is a body on a solid floor. Terrain never turns, so its normal is known.
  const b2Manifold& local = *contact->GetManifold();
  if (!surface.oneWay && terrainIsFirst && local.type == b2Manifold::e_faceA &&
      local.localNormal.y > upright) {
    return;
  }

  b2WorldManifold manifold;
  contact->GetWorldManifold(&manifold);
  const bool pushesUp = (terrainIsFirst ? manifold.normal.y : -manifold.normal.y) > upright;

  if (surface.oneWay) {
    contact->SetEnabled(pushesUp && body.landsOn(surface));
  } else if (!pushesUp) {
    // A corner level with the soles is the join between two floors, not a wall.
    const float soles = body.foot().y + Body::footTolerance;
    contact->SetEnabled(std::any_of(manifold.points, manifold.points + local.pointCount,
                                    [soles](b2Vec2 point) { return point.y > soles; }));
  }
}

void LooseContactRules::PreSolve(b2Contact* contact, const b2Manifold* /*oldManifold*/) {
  constexpr float terrainFriction = 0.9F;
  b2Fixture& first = *contact->GetFixtureA();
  b2Fixture& second = *contact->GetFixtureB();
  const bool terrainIsFirst = first.GetFilterData().categoryBits == layer::terrain;
  if (!terrainIsFirst && second.GetFilterData().categoryBits != layer::terrain) {
    return;
  }
  contact->SetFriction(terrainFriction);
  if (const auto& surface = ownerOf<Surface>(terrainIsFirst ? first : second); surface.oneWay) {
    contact->SetEnabled((terrainIsFirst ? second : first).GetBody()->GetPosition().y > surface.top);
  }
}

}  // namespace anabasis
