#include "platform/system/FolderLock.hpp"

#include <cstdlib>

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#include <windows.h>

#include "platform/system/Files.hpp"

namespace anabasis {

// A folder that is held cannot be listed, so the lock is a file in it, which goes when it is
// closed.
FolderLock::FolderLock(const std::filesystem::path& folder) {
  if (folder.empty()) {
    return;
  }
  createPrivateFolders(folder);
  descriptor_ = _wsopen((folder / "lock").c_str(), _O_CREAT | _O_RDWR | _O_TEMPORARY | _O_NOINHERIT,
                        _SH_DENYRW, _S_IREAD | _S_IWRITE);
  isHeldElsewhere_ = descriptor_ < 0 && _doserrno == ERROR_SHARING_VIOLATION;
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) {
    _close(descriptor_);
  }
}

}  // namespace anabasis
