#include "app/ChildProcess.hpp"

#include <array>
#include <csignal>
#include <cstdlib>
#include <stdexcept>

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace anabasis {
namespace {

constexpr std::chrono::minutes patience{1};

[[noreturn]] void become(std::vector<std::string>& command,
                         const ChildProcess::Environment& environment) {
  for (const auto& [name, value] : environment) {
    value.empty() ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
  }
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  execvp(arguments.front(), arguments.data());
  _exit(127);
}

}  // namespace

ChildProcess::ChildProcess(std::vector<std::string> command, const Environment& environment) {
  const std::string errorFile = folder_.write("errors", "");
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw std::runtime_error("cannot make a pipe");
  }
  pid_ = fork();
  if (pid_ < 0) {
    throw std::runtime_error("cannot start " + command.front());
  }
  if (pid_ == 0) {
    // Even a test that crashes leaves nothing running.
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    dup2(ends[1], STDOUT_FILENO);
    dup2(open(errorFile.c_str(), O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    become(command, environment);
  }
  close(ends[1]);
  pipe_ = ends[0];
}

ChildProcess::~ChildProcess() {
  if (!status_) {
    // Asked first, so that an X server takes its socket away.
    askToQuit();
    pollfd hangUp{pipe_, 0, 0};
    if (poll(&hangUp, 1, 5000) == 0) {
      kill(pid_, SIGKILL);
    }
    waitpid(pid_, nullptr, 0);
  }
  close(pipe_);
}

bool ChildProcess::isInstalled(const std::string& program) {
  return ChildProcess{{"sh", "-c", "command -v \"$0\"", program}}.awaitExit() == 0;
}

void ChildProcess::askToQuit() const {
  if (!status_) {
    kill(pid_, SIGTERM);
  }
}

bool ChildProcess::readMore(const std::string& awaited) {
  const auto left = std::chrono::duration_cast<std::chrono::milliseconds>(
      deadline_ - std::chrono::steady_clock::now());
  pollfd readable{pipe_, POLLIN, 0};
  if (left.count() <= 0 || poll(&readable, 1, static_cast<int>(left.count())) <= 0) {
    throw std::runtime_error("timed out waiting for " + awaited + "\n" + output_ + errors());
  }
  std::array<char, 4096> bytes{};
  const ssize_t count = read(pipe_, bytes.data(), bytes.size());
  output_.append(bytes.data(), count > 0 ? static_cast<std::size_t>(count) : 0);
  return count > 0;
}

std::string ChildProcess::awaitLine(const std::string& part) {
  deadline_ = std::chrono::steady_clock::now() + patience;
  while (true) {
    if (const std::size_t end = output_.find('\n', linesEnd_); end != std::string::npos) {
      std::string line = output_.substr(linesEnd_, end - linesEnd_);
      linesEnd_ = end + 1;
      if (line.find(part) != std::string::npos) {
        return line;
      }
    } else if (!readMore(part)) {
      throw std::runtime_error("the output ended without " + part + "\n" + output_ + errors());
    }
  }
}

int ChildProcess::awaitExit() {
  deadline_ = std::chrono::steady_clock::now() + patience;
  if (!status_) {
    while (readMore("the program to exit")) {
    }
    int status = 0;
    waitpid(pid_, &status, 0);
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return *status_;
}

std::string ChildProcess::lastLine() const {
  const std::string lines = output_.substr(0, output_.rfind('\n'));
  return lines.substr(lines.rfind('\n') + 1);
}

std::string ChildProcess::errors() const {
  return readWholeFile(folder_.path() / "errors");
}

}  // namespace anabasis
