#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "content/parts/TreeParts.hpp"

ANABASIS_DEPRECATED_HEADER("content/parts/TreeParts.hpp");
