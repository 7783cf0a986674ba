#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/widgets/Canvas.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/widgets/Canvas.hpp");
