#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "components/attacks/PotionThrowComponent.hpp"

ANABASIS_DEPRECATED_HEADER("components/attacks/PotionThrowComponent.hpp");
