#pragma once

#include "bot/perception/Senses.hpp"
#include "bot/senses/Bestiary.hpp"
#include "bot/senses/Situation.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/perception/Senses.hpp");
