#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/widgets/Menu.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/widgets/Menu.hpp");
