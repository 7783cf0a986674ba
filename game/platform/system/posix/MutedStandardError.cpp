#include "platform/system/MutedStandardError.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace anabasis {

MutedStandardError::MutedStandardError() : original_(dup(STDERR_FILENO)) {
  const int sink = original_ < 0 ? -1 : open("/dev/null", O_WRONLY);
  if (sink >= 0) {
    dup2(sink, STDERR_FILENO);
    close(sink);
  }
}

MutedStandardError::~MutedStandardError() {
  if (original_ >= 0) {
    dup2(original_, STDERR_FILENO);
    close(original_);
  }
}

}  // namespace anabasis
