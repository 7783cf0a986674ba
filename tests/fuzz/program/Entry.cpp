#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <stdexcept>

#include "Mutator.hpp"
#include "app/settings/Settings.hpp"
#include "data/Json.hpp"
#include "fuzz/targets/FuzzTargets.hpp"

namespace anabasis {
namespace {

/// It is not with the others, because they build without SFML.
void fuzzSettings(const std::string& bytes) {
  const Settings settings = readSettings(parseJson(bytes, "settings.json"));
  try {
    if (readSettings(parseJson(toJson(settings), "written")) == settings) {
      return;
    }
  } catch (const DataError& error) {
    std::cerr << error.what() << '\n';
  }
  throw std::logic_error("the settings do not read back as they were written");
}

FuzzTarget chosenTarget() {
  std::map<std::string, FuzzTarget> targets = fuzzTargets();
  targets.emplace("settings", fuzzSettings);
  const char* name = std::getenv("ANABASIS_FUZZ_TARGET");
  const auto found = targets.find(name != nullptr ? name : "");
  if (found == targets.end()) {
    std::cerr << "Set ANABASIS_FUZZ_TARGET to one of the targets in docs/sturdiness.md.\n";
    std::_Exit(2);
  }
  return found->second;
}

}  // namespace
}  // namespace anabasis

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const anabasis::FuzzTarget target = anabasis::chosenTarget();
  try {
    target({data, data + size});
  } catch (const anabasis::DataError&) {
    // Refused, as bad input should be.
  }
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize,
                                    unsigned seed) {
  const std::string changed = seed % 4 == 0 ? "" : anabasis::mutateJson({data, data + size}, seed);
  if (changed.empty() || changed.size() > maxSize) {
    return LLVMFuzzerMutate(data, size, maxSize);
  }
  std::copy(changed.begin(), changed.end(), data);
  return changed.size();
}
}
// NOLINTEND(readability-identifier-naming)
