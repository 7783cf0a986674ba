#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "support/TemporaryFolder.hpp"

namespace anabasis {

/// A running program whose output can be awaited. It does not outlive this object.
class ChildProcess {
 public:
  /// Changes to the environment. An empty value removes the variable.
  using Environment = std::map<std::string, std::string>;

  explicit ChildProcess(std::vector<std::string> command, const Environment& environment = {});
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  static bool isInstalled(const std::string& program);

  /// The next line of output that contains `part`. Throws if none comes within a minute.
  std::string awaitLine(const std::string& part = {});
  /// Its exit status, or 128 plus the signal that ended it. Throws if it runs on for a minute.
  int awaitExit();
  /// Sends SIGTERM.
  void askToQuit() const;

  /// These three cover what has been awaited so far.
  const std::string& output() const { return output_; }
  std::string lastLine() const;
  std::string errors() const;

 private:
  /// False at the end of the output.
  bool readMore(const std::string& awaited);

  TemporaryFolder folder_;
  pid_t pid_ = -1;
  int pipe_ = -1;
  std::optional<int> status_;
  std::string output_;
  std::size_t linesEnd_ = 0;
  std::chrono::steady_clock::time_point deadline_;
};

}  // namespace anabasis
