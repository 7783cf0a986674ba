#pragma once

#include <string>
#include <vector>

namespace anabasis {

/// Runs a program, found on the PATH, and waits for it. `command` is its name and its arguments.
/// True if it succeeded.
bool runToSuccess(std::vector<std::string> command);

}  // namespace anabasis
