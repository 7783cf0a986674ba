#include "platform/system/Process.hpp"

namespace anabasis {

std::filesystem::path siblingProgram(std::string_view name) {
  const std::filesystem::path self = programPath();
  return (self.parent_path() / name) += self.extension();
}

}  // namespace anabasis
