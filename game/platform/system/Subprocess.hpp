#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace anabasis {

/// Runs a program, found on the PATH, and waits for it. `command` is its name and its arguments.
/// Gives its exit status, or nothing if it could not be started or was killed.
std::optional<int> runAndWait(std::vector<std::string> command);

inline bool runToSuccess(std::vector<std::string> command) {
  return runAndWait(std::move(command)) == 0;
}

}  // namespace anabasis
