#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/text/Lettering.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/text/Lettering.hpp");
