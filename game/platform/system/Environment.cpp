#include "platform/system/Environment.hpp"

#include <cstdlib>

namespace anabasis {

void setDefaultVariable(const char* name, const std::filesystem::path& value) {
  if (std::getenv(name) == nullptr) {
#ifdef _WIN32
    _putenv_s(name, value.string().c_str());
#else
    setenv(name, value.c_str(), 1);
#endif
  }
}

}  // namespace anabasis
