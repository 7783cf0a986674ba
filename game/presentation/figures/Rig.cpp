#include "presentation/figures/Rig.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "presentation/art/Angles.hpp"

namespace anabasis {
namespace {

float headingDegrees(Vec2 vector) {
  return std::atan2(vector.y, vector.x) * degreesPerRadian;
}

/// The angle of a triangle between the sides `a` and `b`.
float cornerDegrees(float a, float b, float opposite) {
  const float cosine = (a * a + b * b - opposite * opposite) / std::max(2.0F * a * b, 1e-3F);
  return std::acos(std::clamp(cosine, -1.0F, 1.0F)) * degreesPerRadian;
}

/// Two-bone IK: the turn of a thigh or a shin, whose joint is at `position`, that brings the foot
/// to its goal.
float legTurnDegrees(const Rig& rig, const Pose& pose, std::size_t index, std::size_t footIndex,
                     Vec2 position) {
  const Bone& foot = rig[footIndex];
  const Plant plant = foot.plant.value_or(Plant{});
  const std::size_t shinIndex = foot.parent.value_or(index);
  const Vec2 toGoal = plant.spot + pose[footIndex].shift - position;
  if (index == shinIndex) {
    return headingDegrees(toGoal) - headingDegrees(foot.joint);
  }
  const Vec2 toKnee = rig[shinIndex].joint + pose[shinIndex].shift;
  const float bend = cornerDegrees(length(toKnee), length(toGoal), length(foot.joint));
  return headingDegrees(toGoal) + bend * static_cast<float>(plant.knee) - headingDegrees(toKnee);
}

}  // namespace

Vec2 turned(Vec2 vector, float degrees) {
  const float sine = std::sin(degrees / degreesPerRadian);
  const float cosine = std::cos(degrees / degreesPerRadian);
  return {vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine};
}

std::optional<std::size_t> findBone(const Rig& rig, const Name& name) {
  const auto found = std::ranges::find(rig, name, &Bone::name);
  if (found == rig.end()) {
    return std::nullopt;
  }
  return static_cast<std::size_t>(found - rig.begin());
}

void placeBones(const Rig& rig, const Pose& pose, std::vector<Placement>& placements) {
  placements.resize(rig.size());
  for (std::size_t index = 0; index < rig.size(); ++index) {
    const Bone& bone = rig[index];
    const Placement parent = bone.parent ? placements[*bone.parent] : Placement{};
    const Vec2 joint = bone.plant ? bone.joint : bone.joint + pose[index].shift;
    Placement& placement = placements[index];
    placement.position = parent.position + turned(joint, parent.turnDegrees);
    if (bone.foot) {
      placement.turnDegrees = legTurnDegrees(rig, pose, index, *bone.foot, placement.position);
    } else {
      placement.turnDegrees = pose[index].turnDegrees + (bone.level ? 0.0F : parent.turnDegrees);
    }
  }
}

}  // namespace anabasis
