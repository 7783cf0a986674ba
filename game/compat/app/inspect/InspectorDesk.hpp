#pragma once

#include "app/inspect/InspectorUi.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("app/inspect/InspectorUi.hpp");
