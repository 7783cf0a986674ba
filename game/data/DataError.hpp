#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace anabasis {

/// A position in a file. Lines and columns count from 1; 0 means the whole file.
struct Place {
  std::shared_ptr<const std::string> file;
  int line = 0;
  int column = 0;

  static Place wholeFile(std::string name) {
    return {std::make_shared<const std::string>(std::move(name))};
  }
};

/// Bad input. what() has one line for each fault: "file:line:column: cause".
class DataError : public std::runtime_error {
 public:
  DataError(const Place& place, const std::string& cause);
  explicit DataError(const std::vector<std::string>& lines);

  std::vector<std::string> lines() const;
};

/// Gathers the faults of independent parts, so that one run reports them all.
class Faults {
 public:
  /// Runs `step`, and collects its DataError. Returns whether it succeeded.
  template <class Step>
  bool attempt(Step&& step) {
    try {
      step();
      return true;
    } catch (const DataError& error) {
      add(error);
      return false;
    }
  }

  /// Drops repeats. Past a hundred faults it throws those that it has, so that a huge faulty file
  /// is refused as quickly as a small one.
  void add(const DataError& error);
  void add(const Place& place, const std::string& cause) { add(DataError{place, cause}); }
  void throwIfAny() const;

 private:
  std::vector<std::string> lines_;
  int reports_ = 0;
};

}  // namespace anabasis
