#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "components/attacks/HeadbuttAttackComponent.hpp"

ANABASIS_DEPRECATED_HEADER("components/attacks/HeadbuttAttackComponent.hpp");
