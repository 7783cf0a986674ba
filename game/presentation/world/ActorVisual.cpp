#include "presentation/world/ActorVisual.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "entities/Recolouring.hpp"
#include "presentation/world/Pen.hpp"

namespace anabasis {
namespace {

constexpr float flashSeconds = 0.16F;
constexpr float afterImageSeconds = 0.24F;
constexpr float afterImageSpacing = 1.25F;
constexpr float dustySpeed = 4.5F;
constexpr float strideLength = 1.1F;
constexpr float steepestAimDegrees = 70.0F;
constexpr float stepAsideSpeed = 3.0F;

FigureRequest requestFor(const ActorView& actor) {
  const Appearance& appearance = actor.appearance;
  FigureRequest request{.clip = appearance.pose.clip,
                        .progress = appearance.pose.progress,
                        .speed = appearance.pose.clip == "climb"
                                     ? appearance.velocity.y
                                     : appearance.velocity.x * sign(actor.facing),
                        .overlay = appearance.overlay.clip,
                        .overlayProgress = appearance.overlay.progress};
  if (appearance.aimAt) {
    const Vec2 aim = *appearance.aimAt - (actor.position + Vec2{0.0F, actor.size.y * 0.75F});
    const float degrees = std::atan2(aim.y, std::abs(aim.x)) * 180.0F / std::numbers::pi_v<float>;
    request.aimDegrees = std::clamp(degrees, -steepestAimDegrees, steepestAimDegrees);
  }
  return request;
}

/// A figure's height to the top of its horns or crest, but not of a weapon that it holds lower
/// down.
float figureHeightOf(const FigureAnimator& animator) {
  const std::vector<PosedPart> parts = animator.parts({}, Facing::Right);
  const auto jointHeight = [](const PosedPart& part) {
    return -part.transform.transformPoint({}).y;
  };
  float highestJoint = 0.0F;
  for (const PosedPart& part : parts) {
    highestJoint = std::max(highestJoint, jointHeight(part));
  }
  float top = 0.0F;
  for (const PosedPart& part : parts) {
    if (jointHeight(part) >= 0.8F * highestJoint) {
      top = std::max(top, -part.transform.transformRect(part.sprite.bounds).top);
    }
  }
  return top / pixelsPerTile;
}

}  // namespace

ActorVisual::ActorVisual(const ActorView& actor, const Figure* figure)
    : foot_(actor.position),
      size_(actor.size),
      facing_(actor.facing),
      figureHeight_(actor.size.y),
      clip_(actor.appearance.pose.clip),
      health_(actor.appearance.health) {
  if (figure != nullptr) {
    animator_.emplace(*figure);
    animator_->update({}, 0.0F);
    figureHeight_ = figureHeightOf(*animator_);
    restingHead_ = animator_->anchor("head", {}, Facing::Right);
    if (actor.appearance.petrified) {
      // A statue is never animated, so it takes its pose now, with time enough to blend into it.
      animator_->update(requestFor(actor), 1.0F);
    }
  }
}

void ActorVisual::observe(const ActorView& actor, std::vector<Cue>& cues) {
  const Appearance& appearance = actor.appearance;
  if (appearance.health < health_) {
    secondsSinceHurt_ = 0.0F;
  }
  health_ = appearance.health;
  shattered_ = shattered_ && health_ <= 0;

  if (!animator_ && appearance.pose.clip != clip_) {
    cues.push_back(
        {appearance.pose.clip, actor.identity.sprite, actor.position, actor.facing, actor.id});
  }
  if (std::exchange(isStone_, appearance.petrified) && !isStone_ && clip_ == "stagger") {
    cues.push_back({"unpetrify", actor.identity.figure, actor.position, actor.facing, actor.id});
  }
  clip_ = appearance.pose.clip;

  const float speed = std::abs(appearance.velocity.x);
  if (animator_ && speed > dustySpeed && std::abs(appearance.velocity.y) < 0.1F && clip_ != "fly") {
    strideTiles_ += speed * secondsPerTick;
  }
  if (strideTiles_ >= strideLength) {
    strideTiles_ = 0.0F;
    cues.push_back({"stride", actor.identity.figure, actor.position,
                    facingOf(appearance.velocity.x, actor.facing), actor.id});
  }
}

void ActorVisual::react(const Effect& effect, Facing direction) {
  if (effect.flash) {
    flash_ = 1.0F;
    secondsSinceHurt_ = 0.0F;
    pushedTowards_ = direction;
  }
  if (effect.squash != 0.0F) {
    squash_ = effect.squash;
    secondsSinceSquash_ = 0.0F;
  }
}

std::optional<Shatter> ActorVisual::shatter(float floorHeight, Random& random) {
  shattered_ = true;
  if (!animator_) {
    return std::nullopt;
  }
  return Shatter{*animator_, foot_, facing_, floorHeight, {3 * sign(pushedTowards_), 0}, random};
}

void ActorVisual::advance(const ActorView& actor, float alpha, float seconds) {
  const Appearance& appearance = actor.appearance;
  const float step = asideGoal_ - aside_;
  aside_ = approach(aside_, asideGoal_, stepAsideSpeed * seconds);
  foot_ = lerp(actor.previousPosition, actor.position, alpha) + Vec2{aside_, 0.0F};
  facing_ = actor.facing;
  seconds_ += seconds;
  secondsSinceHurt_ += seconds;
  secondsSinceSquash_ += seconds;
  flash_ = approach(flash_, 0.0F, seconds / flashSeconds);
  advanceSigns(appearance, seconds);

  const float share =
      static_cast<float>(appearance.health) / static_cast<float>(std::max(appearance.maxHealth, 1));
  laggingHealth_ = std::max(share, laggingHealth_ - (secondsSinceHurt_ > 0.35F ? seconds : 0.0F));

  if (animator_ && worn_ != appearance.worn) {
    worn_ = appearance.worn;
    animator_->wear(worn_);
  }
  if (animator_ && !appearance.petrified) {
    const FigureRequest stepping{.clip = "walk",
                                 .speed = std::copysign(stepAsideSpeed, step * sign(facing_))};
    animator_->update(step != 0.0F ? stepping : requestFor(actor), seconds);
  }
  if (animator_ && restingHead_) {
    const Vec2 head = animator_->anchor("head", {}, facing_).value_or(Vec2{});
    headShift_ = lerp(head - Vec2{0.0F, restingHead_->y}, headShift_, std::exp(-14.0F * seconds));
  }
  leaveAfterImages(actor, seconds);
}

void ActorVisual::advanceSigns(const Appearance& appearance, float seconds) {
  mark_ = appearance.mark.value_or(mark_);
  tokenShown_ = approach(tokenShown_, appearance.mark ? 1.0F : 0.0F, seconds / 0.14F);
  // It runs past both ends of what shows, so that a brief wait, or a brief gap in one, is not seen.
  waiting_ = appearance.mark
                 ? -1.0F
                 : approach(waiting_, appearance.waitsForToken ? 2.0F : -1.0F, seconds / 0.18F);
  const bool guards = (appearance.guard.front || appearance.guard.above) && !appearance.untouchable;
  guard_ = guards ? appearance.guard : guard_;
  guardShown_ = approach(guardShown_, guards ? 1.0F : 0.0F, seconds / 0.1F);
}

Vec2 ActorVisual::collar() const {
  const Vec2 middle = bounds().centre();
  return animator_ ? animator_->anchor("collar", foot_, facing_).value_or(middle) : middle;
}

void ActorVisual::leaveAfterImages(const ActorView& actor, float seconds) {
  for (AfterImage& image : afterImages_) {
    image.secondsLeft -= seconds;
  }
  std::erase_if(afterImages_, [](const AfterImage& image) { return image.secondsLeft <= 0.0F; });
  if (animator_ && actor.appearance.pose.clip == "dash" &&
      (afterImages_.empty() || distance(afterImages_.back().foot, foot_) >= afterImageSpacing)) {
    afterImages_.push_back({animator_->parts(foot_, facing_), foot_, afterImageSeconds});
  }
}

FigureLook ActorVisual::lookOf(const Appearance& appearance, ComfortOptions comfort) const {
  FigureLook look{.squash = squash_ * std::exp(-11.0F * secondsSinceSquash_) *
                            std::cos(17.0F * secondsSinceSquash_)};
  look.flash = comfort.flashes ? std::min(flash_ * 1.6F, 1.0F) : 0.0F;
  if (animator_) {
    look.rim = animator_->figure().definition.standOut.rim;
  }
  if (appearance.petrified) {
    look.tint = {0x9a, 0x9c, 0x98, 0xc4};
    look.squash = 0.0F;
  } else if (appearance.untouchable) {
    look.tint = faded(ink::gold, 0.13F + (comfort.flashes ? 0.07F * std::sin(seconds_ * 5.0F) : 0));
  } else if (appearance.safe && look.flash == 0.0F) {
    look.opacity = comfort.flashes ? 0.78F + 0.22F * std::sin(seconds_ * 45.0F) : 0.7F;
  }
  return look;
}

void ActorVisual::draw(SpriteBatch& batch, const ActorView& actor, ComfortOptions comfort) const {
  const Recolouring* own = actor.identity.colours.get();
  const sf::Color trail = own != nullptr && own->main ? sf::Color{*own->main} : ink::ivory;
  for (const AfterImage& image : afterImages_) {
    for (const PosedPart& part : image.parts) {
      batch.addSilhouette(part.sprite, part.transform,
                          faded(trail, 0.42F * image.secondsLeft / afterImageSeconds));
    }
  }
  if (animator_ && !shattered_) {
    animator_->draw(batch, foot_, facing_, lookOf(actor.appearance, comfort));
  }
}

}  // namespace anabasis
