#include "platform/system/MutedStandardError.hpp"

#include <cstdio>

#include <fcntl.h>
#include <io.h>

namespace anabasis {

// A program with a window may have no standard error at all.
MutedStandardError::MutedStandardError()
    : original_(_fileno(stderr) < 0 ? -1 : _dup(_fileno(stderr))) {
  const int sink = original_ < 0 ? -1 : _open("NUL", _O_WRONLY);
  if (sink >= 0) {
    std::fflush(stderr);
    _dup2(sink, _fileno(stderr));
    _close(sink);
  }
}

MutedStandardError::~MutedStandardError() {
  if (original_ >= 0) {
    std::fflush(stderr);
    _dup2(original_, _fileno(stderr));
    _close(original_);
  }
}

}  // namespace anabasis
