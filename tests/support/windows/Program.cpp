#include "support/Program.hpp"

#include <cstdio>

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include "platform/system/Process.hpp"
#include "platform/system/Subprocess.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

/// While it lives, a stream of ours, and so of the programs that we start, leads to a file.
class Redirection {
 public:
  Redirection(std::FILE* stream, const std::string& file)
      : descriptor_(_fileno(stream)), original_(_dup(descriptor_)) {
    std::fflush(stream);
    const int opened = _open(file.c_str(), _O_CREAT | _O_WRONLY, _S_IREAD | _S_IWRITE);
    _dup2(opened, descriptor_);
    _close(opened);
  }
  ~Redirection() {
    _dup2(original_, descriptor_);
    _close(original_);
  }

 private:
  int descriptor_;
  int original_;
};

}  // namespace

ProgramResult runProgram(const std::string& name, const std::vector<std::string>& arguments,
                         const std::string& outputFile) {
  namespace fs = std::filesystem;
  const TemporaryFolder folder;
  std::vector<std::string> command = arguments;
  command.insert(command.begin(), programPath().replace_filename(name).string());
  const fs::path before = fs::current_path();
  fs::current_path(folder.path());
  std::optional<int> status;
  {
    const Redirection out{stdout, outputFile};
    const Redirection err{stderr, "err"};
    status = runAndWait(command);
  }
  fs::current_path(before);
  return {status.value_or(128), readWholeFile(folder.path() / "out"),
          readWholeFile(folder.path() / "err")};
}

}  // namespace anabasis
