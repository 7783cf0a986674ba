#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "platform/system/FolderLock.hpp"

ANABASIS_DEPRECATED_HEADER("platform/system/FolderLock.hpp");
