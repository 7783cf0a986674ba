#pragma once

#include <optional>
#include <vector>

#include "presentation/figures/FigureDefinition.hpp"
#include "presentation/figures/FigureRequest.hpp"

namespace anabasis {

/// Turns a stream of requests into poses. It needs no display, and allocates only when it is made.
class PosePlayer {
 public:
  /// Starts in "idle", and takes up its first request without a blend. `figure` must outlive it.
  explicit PosePlayer(const FigureDefinition& figure);

  void update(const FigureRequest& request, float seconds);

  const Pose& pose() const { return pose_; }
  const std::vector<Placement>& placements() const { return placements_; }
  /// A bone's position, in tiles from the foot point of the figure facing right. Empty if it has no
  /// such bone.
  std::optional<Vec2> anchor(const Name& bone) const;

 private:
  struct Track {
    const Clip* clip = nullptr;
    float phase = 0.0F;
  };

  /// Advances a track, and returns whether it jumped: to another clip, or back to the start of its
  /// own.
  bool advance(Track& track, const Clip* clip, std::optional<float> progress, float speed,
               float seconds) const;
  void sampleTracks(float aimDegrees);
  void startBlend(float seconds);
  void applyBlend(float seconds);
  void applyFlutter(float speed, float seconds);

  const FigureDefinition* figure_;
  Track body_;
  Track overlay_;
  bool started_ = false;

  /// A blend is the gap from the new clip to the pose last shown, dying away. Both halves of the
  /// body therefore keep moving through it, and it can be interrupted at any time.
  Pose gap_;
  float blendSeconds_ = 0.0F;
  float blendSecondsLeft_ = 0.0F;

  /// The strength of the wind on cloth and hair, from 0 at rest to 1 at a full run.
  float wind_ = 0.0F;
  double flutterSeconds_ = 0.0;

  Pose sampled_;
  Pose overlaid_;
  Pose blended_;
  Pose pose_;
  std::vector<Placement> placements_;
};

}  // namespace anabasis
