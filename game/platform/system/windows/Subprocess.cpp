#include "platform/system/Subprocess.hpp"

#include <process.h>

namespace anabasis {
namespace {

/// Windows passes one line, which the new program splits. Backslashes are special in it only where
/// they come before a quotation mark.
std::string quotedForCommandLine(const std::string& word) {
  std::string quoted = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') {
      quoted.append(backslashes + 1, '\\');
    }
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    quoted += letter;
  }
  return quoted.append(backslashes, '\\') + '"';
}

}  // namespace

std::optional<int> runAndWait(std::vector<std::string> command) {
  const std::string program = command.front();
  std::vector<const char*> arguments;
  for (std::string& word : command) {
    word = quotedForCommandLine(word);
    arguments.push_back(word.c_str());
  }
  arguments.push_back(nullptr);
  // A crash gives a negative status too.
  const auto status = static_cast<int>(_spawnvp(_P_WAIT, program.c_str(), arguments.data()));
  return status < 0 ? std::nullopt : std::optional{status};
}

}  // namespace anabasis
