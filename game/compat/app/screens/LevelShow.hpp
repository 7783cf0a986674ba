#pragma once

#include "app/screens/LevelPresenter.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("app/screens/LevelPresenter.hpp");
