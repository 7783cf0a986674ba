#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "content/definition/Vocabulary.hpp"

ANABASIS_DEPRECATED_HEADER("content/definition/Vocabulary.hpp");
