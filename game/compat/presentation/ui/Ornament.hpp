#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/widgets/Ornament.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/widgets/Ornament.hpp");
