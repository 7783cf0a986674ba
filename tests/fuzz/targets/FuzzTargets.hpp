#pragma once

#include <map>
#include <string>

namespace anabasis {

/// Reads the bytes as one kind of file, and plays what it loaded. A DataError is a proper refusal;
/// any other exception is a finding.
using FuzzTarget = void (*)(const std::string& bytes);

/// By the name that tests/fuzz/seeds/ and tests/fuzz/shipped-seeds.txt give their seeds.
const std::map<std::string, FuzzTarget>& fuzzTargets();

}  // namespace anabasis
