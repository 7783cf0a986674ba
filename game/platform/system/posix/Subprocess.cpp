#include "platform/system/Subprocess.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#if !defined(__linux__)
extern char** environ;
#endif

namespace anabasis {

std::optional<int> runAndWait(std::vector<std::string> command) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  pid_t child = 0;
  int status = 0;
  if (posix_spawnp(&child, arguments.front(), nullptr, nullptr, arguments.data(), environ) != 0 ||
      waitpid(child, &status, 0) != child || !WIFEXITED(status)) {
    return std::nullopt;
  }
  return WEXITSTATUS(status);
}

}  // namespace anabasis
