#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "content/definition/Definition.hpp"

ANABASIS_DEPRECATED_HEADER("content/definition/Definition.hpp");
