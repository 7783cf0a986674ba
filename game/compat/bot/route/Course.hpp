#pragma once

#include "bot/route/BoxIndex.hpp"
#include "bot/route/HeroMoves.hpp"
#include "compat/DeprecatedHeader.hpp"
#include "data/Spelling.hpp"
#include "routes/model/LevelModel.hpp"

ANABASIS_DEPRECATED_HEADER("routes/model/LevelModel.hpp");

namespace anabasis::routes {

using Course [[deprecated("use LevelModel")]] = LevelModel;
using Deck [[deprecated("use MovingPlatform")]] = MovingPlatform;

[[deprecated("use Definition::find<MarkerSettings>")]] inline std::string markerRoleOf(
    const Definition& definition) {
  const Value* marker = definition.source.find("marker");
  return marker != nullptr ? lowerCase(marker->find("role")->text()) : std::string{};
}

}  // namespace anabasis::routes
