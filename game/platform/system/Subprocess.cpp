#include "platform/system/Subprocess.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace anabasis {

bool runToSuccess(std::vector<std::string> command) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  pid_t child = 0;
  int status = 0;
  return posix_spawnp(&child, arguments.front(), nullptr, nullptr, arguments.data(), environ) ==
             0 &&
         waitpid(child, &status, 0) == child && status == 0;
}

}  // namespace anabasis
