#pragma once

#include "bot/perception/KindCatalogue.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/perception/KindCatalogue.hpp");
