#include "support/Soundness.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "ai/tokens/AITokenHolder.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/movement/PhysicsComponent.hpp"

namespace anabasis {
namespace {

std::string breachBy(const Entity& entity, std::string_view what) {
  return fmt::format("tick {}: {} at ({}, {}) {}", entity.scene().time().now(),
                     entity.label().text(), entity.position().x, entity.position().y, what);
}

bool isHeldByTheLiving(const AIToken& token, const Scene& scene) {
  return std::ranges::any_of(scene.entities(), [&token](const Entity* entity) {
    const auto* health = entity->find<HealthComponent>();
    return entity->find<AITokenHolder>() == token.holder() && token.holder()->token() == &token &&
           (health == nullptr || health->isAlive());
  });
}

}  // namespace

std::string findNonFinite(const Scene& scene) {
  for (const Entity* entity : scene.entities()) {
    const auto* body = entity->find<PhysicsComponent>();
    const Vec2 sum = entity->position() + (body != nullptr ? body->velocity() : Vec2{});
    if (!std::isfinite(sum.x + sum.y)) {
      return breachBy(*entity, "has a position or a velocity that is not finite");
    }
  }
  return {};
}

std::string findLeakedToken(const Scene& scene) {
  for (const TokenPool& pool : scene.hero()->get<AITokenSource>().pools()) {
    for (const AIToken& token : pool.tokens()) {
      const bool taken =
          token.state() == AIToken::State::Held || token.state() == AIToken::State::Locked;
      const bool overdue =
          token.state() != AIToken::State::Free && scene.time().now() > token.deadline() + 1;
      if (overdue || taken != (token.holder() != nullptr) ||
          (taken && !isHeldByTheLiving(token, scene))) {
        return breachBy(*scene.hero(),
                        fmt::format("has lost a token of {}", pool.data().tag.text()));
      }
    }
  }
  return {};
}

std::string findMisplaced(const Scene& scene) {
  // In tiles: Box2D's skin, and how far the hero falls before he is fetched back.
  constexpr float slack = 0.1F;
  constexpr float deepestFall = 12.0F;
  const TileMap& map = scene.physics().map();
  for (const Entity* entity : scene.entities()) {
    const auto* health = entity->find<HealthComponent>();
    if (entity->find<PhysicsComponent>() == nullptr || (health != nullptr && !health->isAlive())) {
      continue;
    }
    const Box body = entity->bounds().grown(-slack);
    if (map.touches(body, Tile::Solid)) {
      return breachBy(*entity, "is inside a wall");
    }
    if (body.min.x < 0.0F || body.max.x > map.bounds().max.x || body.min.y < -deepestFall ||
        body.min.y > map.bounds().max.y + deepestFall) {
      return breachBy(*entity, "is outside the map");
    }
  }
  return {};
}

InputFrame RandomPlayer::next() {
  for (int index = 0; index <= static_cast<int>(Button::Reset); ++index) {
    const auto button = static_cast<Button>(index);
    const bool steers = button == Button::Left || button == Button::Right;
    const bool common = button == Button::Jump || button == Button::Attack;
    const float press = button > Button::Cycle ? 0.0005F : (common ? 0.04F : 0.012F);
    if (random_.chance(held_.holds(button) ? (steers ? 0.015F : 0.08F) : press)) {
      held_.set(button, !held_.holds(button));
    }
  }
  return held_;
}

}  // namespace anabasis
