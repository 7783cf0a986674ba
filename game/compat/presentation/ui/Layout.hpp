#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/widgets/Layout.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/widgets/Layout.hpp");
