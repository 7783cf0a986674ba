#pragma once

#include <string>
#include <vector>

namespace anabasis {

struct ProgramResult {
  /// The exit status, or 128 plus the signal that killed it.
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs a program that lies beside the test program, from an empty working directory.
ProgramResult runProgram(const std::string& name, const std::vector<std::string>& arguments);

}  // namespace anabasis
