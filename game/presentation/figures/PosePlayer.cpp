#include "presentation/figures/PosePlayer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace anabasis {
namespace {

constexpr float fullRunTilesPerSecond = 9.0F;
constexpr float windGainPerSecond = 6.0F;
constexpr float windLossPerSecond = 2.5F;

}  // namespace

PosePlayer::PosePlayer(const FigureDefinition& figure)
    : figure_(&figure), gap_(figure.rig.size()), overlaid_(figure.rig.size()) {
  update({}, 0.0F);
  started_ = false;
}

void PosePlayer::update(const FigureRequest& request, float seconds) {
  const Clip& clip = figure_->clipFor(request.clip);
  const Clip* overlay = figure_->findClip(request.overlay);
  const bool bodyJumped = advance(body_, &clip, request.progress, request.speed, seconds);
  const bool overlayJumped =
      advance(overlay_, overlay, request.overlayProgress, request.speed, seconds);
  sampleTracks(request.aimDegrees);
  if (started_ && (bodyJumped || overlayJumped)) {
    startBlend(overlayJumped && overlay != nullptr ? overlay->blendSeconds : clip.blendSeconds);
  }
  started_ = true;
  applyBlend(seconds);
  applyFlutter(request.speed, seconds);
  placeBones(figure_->rig, pose_, placements_);
}

std::optional<Vec2> PosePlayer::anchor(const Name& bone) const {
  if (const std::optional<std::size_t> index = findBone(figure_->rig, bone)) {
    return placements_[*index].position * (figure_->scale / rigUnitsPerTile);
  }
  return std::nullopt;
}

bool PosePlayer::advance(Track& track, const Clip* clip, std::optional<float> progress, float speed,
                         float seconds) const {
  const Track before = track;
  const bool changed = clip != before.clip;
  track.clip = clip;
  if (clip == nullptr) {
    return changed;
  }
  // From one gait to another, the same foot stays in front.
  if (changed && !(clip->gait && before.clip != nullptr && before.clip->gait)) {
    track.phase = 0.0F;
  }
  if (clip->gait) {
    track.phase += speed * seconds * rigUnitsPerTile / (clip->gait->stride * figure_->scale);
  } else if (progress) {
    track.phase = std::clamp(*progress, 0.0F, 1.0F);
    return changed || track.phase < before.phase - 0.25F;
  } else {
    track.phase += seconds / clip->seconds;
  }
  track.phase = clip->loops ? track.phase - std::floor(track.phase) : std::min(track.phase, 1.0F);
  return changed;
}

void PosePlayer::sampleTracks(float aimDegrees) {
  sampleClip(*body_.clip, body_.phase, aimDegrees, sampled_);
  if (overlay_.clip == nullptr) {
    return;
  }
  sampleClip(*overlay_.clip, overlay_.phase, aimDegrees, overlaid_);
  for (std::size_t bone = 0; bone < sampled_.size(); ++bone) {
    if (body_.clip->legsFree || overlay_.clip->needsLegs || figure_->rig[bone].upperBody) {
      sampled_[bone] = overlaid_[bone];
    }
  }
}

void PosePlayer::startBlend(float seconds) {
  blendSeconds_ = seconds;
  blendSecondsLeft_ = seconds;
  for (std::size_t bone = 0; bone < gap_.size(); ++bone) {
    gap_[bone].shift = blended_[bone].shift - sampled_[bone].shift;
    gap_[bone].turnDegrees =
        std::remainder(blended_[bone].turnDegrees - sampled_[bone].turnDegrees, 360.0F);
  }
}

void PosePlayer::applyBlend(float seconds) {
  blended_ = sampled_;
  blendSecondsLeft_ -= std::min(seconds, blendSecondsLeft_);
  if (blendSecondsLeft_ <= 0.0F) {
    return;
  }
  const float left = blendSecondsLeft_ / blendSeconds_;
  const float weight = left * left * (3.0F - 2.0F * left);
  for (std::size_t bone = 0; bone < gap_.size(); ++bone) {
    blended_[bone].shift += gap_[bone].shift * weight;
    blended_[bone].turnDegrees += gap_[bone].turnDegrees * weight;
  }
}

void PosePlayer::applyFlutter(float speed, float seconds) {
  const float goal = std::min(std::abs(speed) / fullRunTilesPerSecond, 1.0F);
  wind_ = approach(wind_, goal, seconds * (goal > wind_ ? windGainPerSecond : windLossPerSecond));
  flutterSeconds_ += seconds * (1.0F + 5.0F * wind_);
  pose_ = blended_;
  for (std::size_t bone = 0; bone < pose_.size(); ++bone) {
    const Flutter& flutter = figure_->rig[bone].flutter;
    const double cycles = flutterSeconds_ * flutter.hertz + flutter.phase;
    const auto wave = static_cast<float>(std::sin(2.0 * std::numbers::pi * cycles));
    pose_[bone].turnDegrees +=
        flutter.swayDegrees * (1.0F + wind_) * wave + flutter.trailDegrees * wind_;
  }
}

}  // namespace anabasis
