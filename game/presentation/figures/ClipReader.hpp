#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "data/Value.hpp"
#include "presentation/figures/Clip.hpp"
#include "presentation/figures/Rig.hpp"

namespace anabasis {

/// Reads clips, and the named poses that they use. Its arguments must outlive it.
class ClipReader {
 public:
  /// Each sprite that a bone or a pose names is added to `sprites`, once.
  ClipReader(const Rig& rig, const Value& bones, const std::vector<Value>& poses,
             std::vector<Value>& sprites);

  Clip read(const Value& value);

 private:
  Keyframe readKeyframe(const Value& value);
  Gait readGait(const Value& value) const;
  /// Applies the poses that `value` names under "pose", then its own bones.
  void apply(const Value& value, Pose& pose, std::size_t depth);
  void applyNamed(const Value& name, Pose& pose, std::size_t depth);
  void applyToBone(const Value& value, BonePose& bone);
  std::optional<std::size_t> spriteIndex(const Value& name);

  const Rig& rig_;
  const std::vector<Value>& poses_;
  std::vector<Value>& sprites_;
  Pose rest_;
};

}  // namespace anabasis
