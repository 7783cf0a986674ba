#pragma once

#include "data/Value.hpp"
#include "presentation/figures/Rig.hpp"

namespace anabasis {

/// Reads the "bones" of a figure, all but their sprites, which belong to poses.
Rig readRig(const Value& bones);

/// The bone that `member` has as its key. Throws a DataError if there is none.
std::size_t boneKeyedBy(const Rig& rig, const Value& member);

}  // namespace anabasis
