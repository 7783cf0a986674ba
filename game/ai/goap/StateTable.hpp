#pragma once

#include <utility>

#include "ai/goap/PlanningDomain.hpp"

namespace anabasis {

/// Numbers the distinct states that a search meets. Its memory is kept from one search to the next.
class StateTable {
 public:
  void reserve(std::size_t states, std::size_t factsPerState);
  void clear(std::size_t factsPerState);

  /// The state's number, and whether it is new.
  std::pair<std::size_t, bool> intern(std::span<const std::int32_t> state);
  /// The facts of the state with this number. Valid until the next intern().
  std::span<const std::int32_t> operator[](std::size_t number) const {
    return std::span{values_}.subspan(number * width_, width_);
  }

 private:
  /// The bucket that holds the state, or the empty one where it belongs.
  std::uint32_t& bucketFor(std::span<const std::int32_t> state);

  std::size_t width_ = 0;
  std::uint32_t count_ = 0;
  std::vector<std::int32_t> values_;
  /// An open-addressing hash table. Each bucket holds a state's number plus one, or 0.
  std::vector<std::uint32_t> buckets_;
};

}  // namespace anabasis
