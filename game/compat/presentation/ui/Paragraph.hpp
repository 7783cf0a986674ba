#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/widgets/Paragraph.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/widgets/Paragraph.hpp");
