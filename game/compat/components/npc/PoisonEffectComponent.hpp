#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "components/hero/PoisonEffectComponent.hpp"

ANABASIS_DEPRECATED_HEADER("components/hero/PoisonEffectComponent.hpp");
