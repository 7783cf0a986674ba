#pragma once

#include <map>
#include <set>

#include "components/items/Belongings.hpp"

namespace anabasis {

/// What lasts beyond one visit to a level.
struct Progress {
  Belongings belongings;
  /// For each level, the spawn ids of whatever was killed, taken or found there.
  std::map<std::string, std::set<Name>> gone;

  bool operator==(const Progress&) const = default;
};

}  // namespace anabasis
