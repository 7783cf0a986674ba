#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "components/attacks/SplashPotionComponent.hpp"

ANABASIS_DEPRECATED_HEADER("components/attacks/SplashPotionComponent.hpp");
