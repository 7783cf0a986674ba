#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/widgets/KeyCap.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/widgets/KeyCap.hpp");
