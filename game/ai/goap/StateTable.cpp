#include "ai/goap/StateTable.hpp"

#include <algorithm>
#include <bit>

namespace anabasis {

void StateTable::reserve(std::size_t states, std::size_t factsPerState) {
  values_.reserve(states * factsPerState);
  buckets_.reserve(4 * states);
}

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
  // Facts are small numbers, so a rotation keeps them apart, and they are mixed only at the end.
  std::uint64_t hash = 0;
  for (const std::int32_t value : state) {
    hash = std::rotl(hash, 7) ^ static_cast<std::uint32_t>(value);
  }
  hash = (hash ^ (hash >> 31U)) * 0x9E3779B97F4A7C15U;
  for (std::size_t index = hash >> 40U;; ++index) {
    std::uint32_t& bucket = buckets_[index & (buckets_.size() - 1)];
    if (bucket == 0 || std::ranges::equal((*this)[bucket - 1], state)) {
      return bucket;
    }
  }
}

}  // namespace anabasis
