#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "content/definition/DefinitionBuilder.hpp"

ANABASIS_DEPRECATED_HEADER("content/definition/DefinitionBuilder.hpp");
