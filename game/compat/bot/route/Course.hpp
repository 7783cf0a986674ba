#pragma once

#include "bot/route/BoxIndex.hpp"
#include "bot/route/HeroMoves.hpp"
#include "compat/DeprecatedHeader.hpp"
#include "routes/model/LevelModel.hpp"

ANABASIS_DEPRECATED_HEADER("routes/model/LevelModel.hpp");

namespace anabasis::routes {

using Course [[deprecated("use LevelModel")]] = LevelModel;
using Deck [[deprecated("use MovingPlatform")]] = MovingPlatform;

}  // namespace anabasis::routes
