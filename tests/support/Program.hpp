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

/// Runs a program that lies beside the test program, or has a whole path, from an empty working
/// directory. Its standard output is in the result unless it is sent to another file.
ProgramResult runProgram(const std::string& name, const std::vector<std::string>& arguments,
                         const std::string& outputFile = "out");

}  // namespace anabasis
