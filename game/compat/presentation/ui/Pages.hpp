#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/pages/Pages.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/pages/Pages.hpp");
