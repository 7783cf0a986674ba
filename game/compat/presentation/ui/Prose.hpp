#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/text/Prose.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/text/Prose.hpp");
