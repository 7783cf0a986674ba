#include "platform/system/Process.hpp"

#include <unistd.h>

#if defined(__GLIBC__)
#include <malloc.h>
#elif defined(__APPLE__)
#include <array>
#include <climits>

#include <mach-o/dyld.h>
#endif

namespace anabasis {

std::filesystem::path programPath() {
  std::error_code unused;
#if defined(__APPLE__)
  std::array<char, PATH_MAX> path{};
  std::uint32_t size = PATH_MAX;
  _NSGetExecutablePath(path.data(), &size);
  return std::filesystem::canonical(path.data(), unused);
#else
  return std::filesystem::read_symlink("/proc/self/exe", unused);
#endif
}

std::filesystem::path installationFolder() {
  return programPath().parent_path().parent_path();
}

int processId() {
  return getpid();
}

void returnLargeBlocksWhenFreed() {
#if defined(__GLIBC__)
  constexpr int largeBlockBytes = 1 << 20;
  mallopt(M_MMAP_THRESHOLD, largeBlockBytes);
#endif
}

}  // namespace anabasis
