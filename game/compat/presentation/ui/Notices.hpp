#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/pages/Notices.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/pages/Notices.hpp");
