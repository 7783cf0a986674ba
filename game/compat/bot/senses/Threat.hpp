#pragma once

#include "bot/perception/Threat.hpp"
#include "bot/senses/Bestiary.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/perception/Threat.hpp");

namespace anabasis::bot {

using Glimpse [[deprecated("foresee() needs only the actor and the age")]] = compat::Glimpse;

[[deprecated("pass the actor and the age")]] inline void foresee(const compat::Glimpse& glimpse,
                                                                 const TileMap& map,
                                                                 std::vector<Threat>& threats) {
  foresee(glimpse.actor, glimpse.age, map, threats);
}

}  // namespace anabasis::bot
