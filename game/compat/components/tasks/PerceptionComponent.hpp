#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "components/perception/PerceptionComponent.hpp"

ANABASIS_DEPRECATED_HEADER("components/perception/PerceptionComponent.hpp");
