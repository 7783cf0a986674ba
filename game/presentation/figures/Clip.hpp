#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/Name.hpp"
#include "presentation/figures/Pose.hpp"

namespace anabasis {

enum class Ease : std::uint8_t { Smooth, Linear, In, Out, Snap, Overshoot };

struct Keyframe {
  /// The keyframe's time, from 0 at the clip's start to 1 at its end.
  float phase = 0.0F;
  /// How the pose is approached from the keyframe before.
  Ease ease = Ease::Smooth;
  Pose pose;
};

struct BoneAmount {
  std::size_t bone = 0;
  float amount = 0.0F;
};

/// Ties a clip to distance, and steps its feet so that each stays put while it is down.
struct Gait {
  /// The distance covered by one cycle, in rig units.
  float stride = 100.0F;
  /// The fraction of the cycle for which a foot is down.
  float contact = 0.5F;
  float lift = 0.0F;
  float tiltDegrees = 0.0F;
  /// Each foot, with the phase at which it lands.
  std::vector<BoneAmount> feet;
};

struct Clip {
  Name name;
  /// The clip's length, when neither a progress nor a gait drives it.
  float seconds = 1.0F;
  float blendSeconds = 0.1F;
  bool loops = false;
  /// Whether an overlay may take over the whole body.
  bool legsFree = false;
  /// Whether, as an overlay, it takes over the whole body in any case.
  bool needsLegs = false;
  std::optional<Gait> gait;
  /// The share of the aim angle by which each bone turns.
  std::vector<BoneAmount> aim;
  /// The keyframes: at least one, in order of phase.
  std::vector<Keyframe> keyframes;
};

/// Overwrites `pose` with the clip's, at a phase from 0 to 1.
void sampleClip(const Clip& clip, float phase, float aimDegrees, Pose& pose);

}  // namespace anabasis
