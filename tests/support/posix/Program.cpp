#include "support/Program.hpp"

#include <cstdlib>

#include <fmt/format.h>
#include <sys/wait.h>

#include "platform/system/Process.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

std::string shellQuoted(const std::string& word) {
  std::string quoted = "'";
  for (const char letter : word) {
    quoted += letter == '\'' ? std::string{R"('\'')"} : std::string{letter};
  }
  return quoted + "'";
}

}  // namespace

ProgramResult runProgram(const std::string& name, const std::vector<std::string>& arguments,
                         const std::string& outputFile) {
  const TemporaryFolder folder;
  std::string command = shellQuoted(programPath().replace_filename(name));
  for (const std::string& argument : arguments) {
    command += ' ' + shellQuoted(argument);
  }
  const int status =
      std::system(fmt::format("cd {0} && XDG_CACHE_HOME={0} {1} >{2} 2>err </dev/null",
                              shellQuoted(folder.path()), command, shellQuoted(outputFile))
                      .c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          readWholeFile(folder.path() / "out"), readWholeFile(folder.path() / "err")};
}

}  // namespace anabasis
