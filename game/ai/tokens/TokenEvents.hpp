#pragma once

#include "core/EntityId.hpp"
#include "entities/Events.hpp"

namespace anabasis {

enum class TokenChange : std::uint8_t { Held, Locked, Unlocked, Released, Stolen, Expired, Cooled };

struct TokenNotice {
  Name tag;
  TokenChange change;
  /// The holder concerned: the victim for Stolen, and nobody for Cooled.
  EntityId holder;
};

namespace events {

/// Every change to a token, on the source's entity and on the holder's.
inline constexpr Event<TokenNotice> tokenChanged{"tokenChanged"};

}  // namespace events
}  // namespace anabasis
