#pragma once

#include <cstdint>

namespace anabasis {

/// Refers to an entity without keeping it alive. A slot that is reused gets a new generation, so a
/// stale id finds nothing. The default id refers to nobody.
struct EntityId {
  std::uint32_t slot = 0;
  std::uint32_t generation = 0;

  explicit constexpr operator bool() const { return generation != 0; }
  constexpr bool operator==(const EntityId&) const = default;
};

}  // namespace anabasis
