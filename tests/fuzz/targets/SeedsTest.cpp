#include <filesystem>
#include <fstream>
#include <vector>

#include <gtest/gtest.h>

#include "data/DataError.hpp"
#include "fuzz/targets/FuzzTargets.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

std::vector<std::filesystem::path> seedsOf(const std::string& target) {
  const std::filesystem::path root = ANABASIS_SOURCE_DIR;
  std::error_code none;
  std::vector<std::filesystem::path> seeds{
      std::filesystem::directory_iterator{root / "tests/fuzz/seeds" / target, none},
      std::filesystem::directory_iterator{}};
  std::ifstream shipped{root / "tests/fuzz/shipped-seeds.txt"};
  for (std::string name, file; shipped >> name >> file;) {
    if (name == target) {
      seeds.push_back(root / file);
    }
  }
  return seeds;
}

}  // namespace

TEST(FuzzTargets, PlayEachOfTheirSeedsAndRefuseHalfOfOne) {
  for (const auto& [name, target] : fuzzTargets()) {
    const std::vector<std::filesystem::path> seeds = seedsOf(name);
    for (const std::filesystem::path& seed : seeds) {
      const std::string bytes = readWholeFile(seed);
      EXPECT_NO_THROW(target(bytes)) << seed;
      EXPECT_THROW(target(bytes.substr(0, bytes.size() / 2)), DataError) << seed;
    }
    EXPECT_FALSE(seeds.empty()) << name;
  }
}

}  // namespace anabasis
