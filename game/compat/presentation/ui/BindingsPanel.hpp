#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/pages/BindingsPanel.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/pages/BindingsPanel.hpp");
