#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/world/ActorVisuals.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/world/ActorVisuals.hpp");
