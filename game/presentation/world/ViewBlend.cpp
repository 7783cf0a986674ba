#include "presentation/world/ViewBlend.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace anabasis {
namespace {

/// A point that moves further in one tick has jumped.
constexpr float longestGlideTiles = 3.0F;

std::optional<float> blendOf(std::optional<float> before, std::optional<float> latest,
                             float alpha) {
  return before && latest ? std::lerp(*before, *latest, alpha) : latest;
}

Vec2 blendOf(Vec2 before, Vec2 latest, float alpha) {
  return distance(before, latest) < longestGlideTiles ? lerp(before, latest, alpha) : latest;
}

/// Progress that has fallen has begun again.
std::optional<float> progressOf(const ClipChoice& before, const ClipChoice& latest, float alpha) {
  return before.clip == latest.clip && before.progress <= latest.progress
             ? blendOf(before.progress, latest.progress, alpha)
             : latest.progress;
}

void blendWarning(const Warning& before, const Warning& latest, float alpha, Warning& shown) {
  if (before.shape == latest.shape && before.striking == latest.striking &&
      before.progress <= latest.progress) {
    shown.progress = std::lerp(before.progress, latest.progress, alpha);
    shown.from = blendOf(before.from, latest.from, alpha);
    shown.to = blendOf(before.to, latest.to, alpha);
  }
}

void blendAppearance(const Appearance& before, const Appearance& latest, float alpha,
                     Appearance& shown) {
  shown.pose.progress = progressOf(before.pose, latest.pose, alpha);
  shown.overlay.progress = progressOf(before.overlay, latest.overlay, alpha);
  const float turn =
      std::remainder(latest.rotation - before.rotation, 2 * std::numbers::pi_v<float>);
  shown.rotation = latest.rotation - turn * (1.0F - alpha);
  if (before.aimAt && latest.aimAt) {
    shown.aimAt = blendOf(*before.aimAt, *latest.aimAt, alpha);
  }
  shown.fixture.floodLevel = blendOf(before.fixture.floodLevel, latest.fixture.floodLevel, alpha);
  shown.fixture.timeLeft = blendOf(before.fixture.timeLeft, latest.fixture.timeLeft, alpha);
  for (std::size_t at = 0; at < std::min(before.warnings.size(), latest.warnings.size()); ++at) {
    blendWarning(before.warnings[at], latest.warnings[at], alpha, shown.warnings[at]);
  }
}

}  // namespace

void ViewBlend::observe(View view) {
  before_ = std::move(latest_);
  replaceLatest(std::move(view));
}

void ViewBlend::replaceLatest(View view) {
  latest_ = std::move(view);
  isBlended_ = isCopied_ = false;
}

void ViewBlend::blend(float alpha) {
  isBlended_ = alpha < 1.0F;
  if (!isBlended_) {
    return;
  }
  if (!std::exchange(isCopied_, true)) {
    blended_ = latest_;
  }
  for (std::size_t at = 0; at < latest_.actors.size(); ++at) {
    const ActorView& latest = latest_.actors[at];
    ActorView& shown = blended_.actors[at];
    shown.previousPosition = shown.position = lerp(latest.previousPosition, latest.position, alpha);
    const bool keptItsPlace = at < before_.actors.size() && before_.actors[at].id == latest.id;
    if (const ActorView* before = keptItsPlace ? &before_.actors[at] : before_.find(latest.id)) {
      blendAppearance(before->appearance, latest.appearance, alpha, shown.appearance);
    }
  }
  if (before_.boss && latest_.boss && before_.boss->stage == latest_.boss->stage) {
    blended_.boss->progress = std::lerp(before_.boss->progress, latest_.boss->progress, alpha);
  }
}

}  // namespace anabasis
