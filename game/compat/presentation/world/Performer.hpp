#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/world/ActorVisual.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/world/ActorVisual.hpp");
