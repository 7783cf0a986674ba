#pragma once

#include "bot/perception/Threat.hpp"
#include "bot/senses/Bestiary.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/perception/Threat.hpp");
