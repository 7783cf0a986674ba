#pragma once

#include "app/screens/TitleMenuData.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("app/screens/TitleMenuData.hpp");
