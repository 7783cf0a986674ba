#include "support/TemporaryFolder.hpp"

#include <fstream>
#include <random>
#include <sstream>

namespace anabasis {

TemporaryFolder::TemporaryFolder() {
  const std::filesystem::path parent =
      std::filesystem::canonical(std::filesystem::temp_directory_path());
  std::random_device dice;
  do {
    path_ = parent / ("anabasis-" + std::to_string(dice()));
  } while (!std::filesystem::create_directory(path_));
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TemporaryFolder::write(const std::filesystem::path& relative,
                                   const std::string& bytes) const {
  const std::filesystem::path file = (path_ / relative).make_preferred();
  std::filesystem::create_directories(file.parent_path());
  std::ofstream{file, std::ios::binary} << bytes;
  return file.string();
}

std::string readWholeFile(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream{path, std::ios::binary}.rdbuf();
  return bytes.str();
}

}  // namespace anabasis
