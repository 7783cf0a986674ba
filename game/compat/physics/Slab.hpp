#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "physics/KinematicBody.hpp"

ANABASIS_DEPRECATED_HEADER("physics/KinematicBody.hpp");
