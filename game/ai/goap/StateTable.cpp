#include "ai/goap/StateTable.hpp"

#include <algorithm>

namespace anabasis {

void StateTable::clear(std::size_t factsPerState) {
  width_ = factsPerState;
  count_ = 0;
  values_.clear();
  buckets_.assign(64, 0);
}

std::pair<std::size_t, bool> StateTable::intern(std::span<const std::int32_t> state) {
  if (count_ >= buckets_.size() / 2) {
    buckets_.assign(buckets_.size() * 2, 0);
    for (std::uint32_t number = 0; number < count_; ++number) {
      bucketFor((*this)[number]) = number + 1;
    }
  }
  std::uint32_t& bucket = bucketFor(state);
  const bool isNew = bucket == 0;
  if (isNew) {
    values_.insert(values_.end(), state.begin(), state.end());
    bucket = ++count_;
  }
  return {bucket - 1, isNew};
}

std::uint32_t& StateTable::bucketFor(std::span<const std::int32_t> state) {
  std::uint64_t hash = 0;
  for (const std::int32_t value : state) {
    hash = (hash ^ (hash >> 29U) ^ static_cast<std::uint32_t>(value)) * 0x9E3779B97F4A7C15U;
  }
  for (std::size_t index = hash >> 32U;; ++index) {
    std::uint32_t& bucket = buckets_[index & (buckets_.size() - 1)];
    if (bucket == 0 || std::ranges::equal((*this)[bucket - 1], state)) {
      return bucket;
    }
  }
}

}  // namespace anabasis
