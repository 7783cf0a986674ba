#include "presentation/figures/Clip.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace anabasis {
namespace {

float eased(Ease ease, float fraction) {
  const float left = 1.0F - fraction;
  switch (ease) {
    case Ease::Smooth:
      return fraction * fraction * (3.0F - 2.0F * fraction);
    case Ease::In:
      return fraction * fraction;
    case Ease::Out:
      return 1.0F - left * left;
    case Ease::Snap:
      return 1.0F - left * left * left * left;
    case Ease::Overshoot:
      return 1.0F - left * left * (2.7F * left - 1.7F);
    case Ease::Linear:
      break;
  }
  return fraction;
}

void sampleKeyframes(const Clip& clip, float phase, Pose& pose) {
  const std::vector<Keyframe>& keys = clip.keyframes;
  const auto next = std::ranges::upper_bound(keys, phase, {}, &Keyframe::phase);
  const bool beforeFirst = next == keys.begin();
  const bool afterLast = next == keys.end();
  if (!clip.loops && (beforeFirst || afterLast)) {
    pose = beforeFirst ? keys.front().pose : keys.back().pose;
    return;
  }
  const Keyframe& from = beforeFirst ? keys.back() : *(next - 1);
  const Keyframe& to = afterLast ? keys.front() : *next;
  const float start = from.phase - (beforeFirst ? 1.0F : 0.0F);
  const float end = to.phase + (afterLast ? 1.0F : 0.0F);
  const float fraction = eased(to.ease, (phase - start) / std::max(end - start, 1e-6F));
  pose.resize(from.pose.size());
  for (std::size_t bone = 0; bone < pose.size(); ++bone) {
    pose[bone] = mix(from.pose[bone], to.pose[bone], fraction);
  }
}

/// A foot that is down moves back exactly as fast as the body moves on. In the air it follows
/// through behind, comes up heel first, and reaches ahead.
void stepFoot(const Gait& gait, float sinceLanding, BonePose& foot) {
  constexpr float halfTurn = std::numbers::pi_v<float>;
  const float reach = gait.stride * gait.contact / 2.0F;
  if (sinceLanding < gait.contact) {
    foot.shift.x += reach - gait.stride * sinceLanding;
    return;
  }
  const float swing = (sinceLanding - gait.contact) / (1.0F - gait.contact);
  const float followThrough = 0.55F * gait.lift * std::sin(2.0F * halfTurn * swing);
  foot.shift.x += std::lerp(-reach, reach, eased(Ease::Smooth, swing)) - followThrough;
  foot.shift.y += gait.lift * std::sin(halfTurn * std::pow(swing, 0.75F));
  foot.turnDegrees -=
      gait.tiltDegrees * std::sin(halfTurn * std::pow(swing, 0.6F)) * (1.5F - 1.8F * swing);
}

}  // namespace

void sampleClip(const Clip& clip, float phase, float aimDegrees, Pose& pose) {
  sampleKeyframes(clip, phase, pose);
  if (clip.gait) {
    for (const BoneAmount& foot : clip.gait->feet) {
      const float cycles = phase - foot.amount;
      stepFoot(*clip.gait, cycles - std::floor(cycles), pose[foot.bone]);
    }
  }
  for (const BoneAmount& share : clip.aim) {
    pose[share.bone].turnDegrees += aimDegrees * share.amount;
  }
}

}  // namespace anabasis
