#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "components/hero/rules/JumpArc.hpp"

ANABASIS_DEPRECATED_HEADER("components/hero/rules/JumpArc.hpp");
