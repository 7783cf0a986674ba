#include "components/hero/HeroJump.hpp"

#include "components/hero/HeroClimb.hpp"
#include "components/hero/HeroDash.hpp"
#include "components/hero/HeroEvents.hpp"
#include "components/hero/InventoryComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {
namespace {

/// Long enough for the feet to be well below the platform, too short to reach the next one.
constexpr Ticks dropDuration = 6;
constexpr Ticks landingPose = 8;
/// In tiles a second: a slower landing makes no dust.
constexpr float hardLanding = 6.0F;
/// In tiles: a released jump still rises this much, so that it does not stop dead.
constexpr float releaseRise = 0.25F;

}  // namespace

void HeroJump::create() {
  controls_ = &entity().get<HeroControls>();
  physics_ = &entity().get<PhysicsComponent>();
  entity().events().on(events::bounced, [this] {
    setSpeed(arc_.speedToRise(settings_.bounceHeight));
    airJumpsUsed_ = 0;
  });
  entity().events().on(events::restored, [this] { setSpeed(0.0F); });
}

void HeroJump::setSpeed(float speed) {
  speed_ = speed;
  commanded_ = 0.0F;
  takeOffY_.reset();
}

void HeroJump::heedControls() {
  auto& climb = entity().get<HeroClimb>();
  const std::optional<RayHit>& ground = physics_->ground();
  if (ground || climb.isActive()) {
    supportedAt_ = time().now();
    airJumpsUsed_ = 0;
  }
  if (controls_->pressed(Button::Jump)) {
    pressedAt_ = time().now();
  }
  if (time().since(pressedAt_) > settings_.buffer || !controls_->hasControl() ||
      isDashing(entity())) {
    return;
  }
  if (ground && ground->surface.oneWay && controls_->held(Button::Down)) {
    dropEndsAt_ = time().now() + dropDuration;
    pressedAt_ = supportedAt_ = longAgo;
  } else if (time().since(supportedAt_) <= settings_.coyote) {
    climb.letGo();
    leap({});
  } else if (pressedAt_ == time().now() &&
             airJumpsUsed_ < entity().get<InventoryComponent>().bonus(&ItemSpec::airJumps)) {
    ++airJumpsUsed_;
    leap("air");
  }
}

void HeroJump::leap(const Name& sort) {
  speed_ = arc_.launchSpeed();
  takeOffY_ = entity().position().y;
  pressedAt_ = supportedAt_ = longAgo;
  entity().cue("jump", sort);
}

float HeroJump::advance() {
  if (takeOffY_ && !controls_->held(Button::Jump)) {
    const float risen = entity().position().y - *takeOffY_;
    speed_ = std::min(speed_, arc_.speedToRise(std::max(settings_.tapHeight - risen, releaseRise)));
    takeOffY_.reset();
  }
  const float before = speed_;
  const float gravity = arc_.gravity(speed_, takeOffY_.has_value());
  speed_ = std::max(speed_ - gravity * secondsPerTick, -settings_.fallSpeed);
  commanded_ = (before + speed_) / 2;
  if (commanded_ > 0.0F) {
    slidePastCorner(commanded_ * secondsPerTick);
  }
  return commanded_;
}

void HeroJump::slidePastCorner(float rise) {
  constexpr float clearance = 0.01F;
  const TileMap& map = scene().physics().map();
  const Box body = entity().bounds().grown(-clearance);
  const auto isBlocked = [&](float shift) {
    return map.touches({body.min + Vec2{shift, 0.1F}, body.max + Vec2{shift, rise}}, Tile::Solid);
  };
  if (!isBlocked(0.0F)) {
    return;
  }
  for (const float shift : {std::ceil(body.min.x) - body.min.x + 2 * clearance,
                            std::floor(body.max.x) - body.max.x - 2 * clearance}) {
    if (std::abs(shift) <= settings_.cornerSlide + 2 * clearance && !isBlocked(shift)) {
      physics_->nudge({shift, 0.0F});
      return;
    }
  }
}

void HeroJump::update(Phase /*phase*/) {
  const bool hitCeiling = commanded_ > 0.5F && physics_->velocity().y < commanded_ / 2;
  if (physics_->isGrounded() && speed_ < -hardLanding) {
    landedAt_ = time().now();
    entity().cue("land");
  }
  if (hitCeiling || (physics_->isGrounded() && speed_ <= 0.0F)) {
    setSpeed(0.0F);
  }
}

void HeroJump::describe(Appearance& appearance) const {
  if (!physics_->isGrounded()) {
    appearance.offer(PoseRank::Gait, speed_ > 0.0F ? "jump" : "fall");
  } else if (time().since(landedAt_) < landingPose) {
    appearance.offer(PoseRank::Rest, "land", fractionOf(time().since(landedAt_), landingPose));
  }
}

}  // namespace anabasis
