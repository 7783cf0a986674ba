#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "routes/survey/LevelSurvey.hpp"

ANABASIS_DEPRECATED_HEADER("routes/survey/LevelSurvey.hpp");
