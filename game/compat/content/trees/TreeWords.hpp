#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "content/definition/TreeWords.hpp"

ANABASIS_DEPRECATED_HEADER("content/definition/TreeWords.hpp");
