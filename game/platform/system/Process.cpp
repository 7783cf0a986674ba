#include "platform/system/Process.hpp"

#include <unistd.h>

#if defined(__GLIBC__)
#include <malloc.h>
#endif

namespace anabasis {

std::filesystem::path programPath() {
  std::error_code unused;
  return std::filesystem::read_symlink("/proc/self/exe", unused);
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
