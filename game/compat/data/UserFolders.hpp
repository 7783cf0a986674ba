#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "platform/system/UserFolders.hpp"

ANABASIS_DEPRECATED_HEADER("platform/system/UserFolders.hpp");
