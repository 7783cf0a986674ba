#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/art/Ink.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/art/Ink.hpp");
