#pragma once

#include "bot/navigation/Intent.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/navigation/Intent.hpp");
