#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "components/attacks/SplashEffectComponent.hpp"

ANABASIS_DEPRECATED_HEADER("components/attacks/SplashEffectComponent.hpp");
