#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/text/Wording.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/text/Wording.hpp");
