#pragma once

namespace anabasis {

/// While it lives, whatever the process writes to standard error is discarded. It is for system
/// libraries that print there and have no quiet setting.
class MutedStandardError {
 public:
  MutedStandardError();
  ~MutedStandardError();
  MutedStandardError(const MutedStandardError&) = delete;
  MutedStandardError& operator=(const MutedStandardError&) = delete;

 private:
  /// A copy of the real descriptor, or -1.
  int original_;
};

}  // namespace anabasis
