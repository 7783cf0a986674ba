#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/Name.hpp"
#include "core/Vec2.hpp"
#include "presentation/figures/Pose.hpp"

namespace anabasis {

enum class Knee : std::int8_t { Back = -1, Forward = 1 };

/// A foot's resting place. The two bones above the foot turn by themselves to put it there.
struct Plant {
  Vec2 spot;
  Knee knee = Knee::Forward;
};

/// Motion that cloth, hair and tails have in every clip.
struct Flutter {
  float swayDegrees = 0.0F;
  float hertz = 0.5F;
  float phase = 0.0F;
  /// How far the bone turns at a full run.
  float trailDegrees = 0.0F;
};

struct Bone {
  Name name;
  std::optional<std::size_t> parent;
  /// Where the bone joins its parent, in the parent's frame.
  Vec2 joint;
  float layer = 0.0F;
  /// Whether the bone's turn is measured from the ground, whatever its parent does.
  bool level = false;
  /// Whether an overlay takes the bone over from a clip that keeps the legs busy.
  bool upperBody = false;
  Flutter flutter;
  std::optional<Plant> plant;
  /// For the two bones above a planted one: that bone.
  std::optional<std::size_t> foot;
};

/// Every bone comes after its parent.
using Rig = std::vector<Bone>;

/// Where a posed bone is, measured from the figure's foot point.
struct Placement {
  Vec2 position;
  float turnDegrees = 0.0F;
};

Vec2 turned(Vec2 vector, float degrees);

std::optional<std::size_t> findBone(const Rig& rig, const Name& name);

/// Fills `placements` with one entry a bone. A leg that is too short points at its goal, so no
/// part ever leaves its joint.
void placeBones(const Rig& rig, const Pose& pose, std::vector<Placement>& placements);

}  // namespace anabasis
