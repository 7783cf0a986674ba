#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/pages/SettingsPanel.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/pages/SettingsPanel.hpp");
