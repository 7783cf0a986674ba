#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "data/DataError.hpp"

namespace anabasis {

/// The faults of any number of files. A Faults would stop at the first file that has a hundred.
class Findings {
 public:
  /// Runs `step`, and collects its DataError. Returns whether it succeeded.
  template <class Step>
  bool attempt(const Step& step) {
    try {
      step();
      return true;
    } catch (const DataError& error) {
      add(error);
      return false;
    }
  }

  /// A fault is listed once, however many files build on the one that has it.
  void add(const DataError& error) {
    bool isNew = false;
    for (const std::string& line : error.lines()) {
      // "(and more faults)" belongs to the line before it.
      isNew = line.starts_with("(and ") ? isNew : seen_.insert(withWholePath(line)).second;
      if (isNew) {
        lines_.push_back(line);
      }
    }
    ++errors_;
  }

  /// Grows with each failure, even one whose faults were already listed.
  int errors() const { return errors_; }

  void throwIfAny() const {
    if (!lines_.empty()) {
      throw DataError{lines_};
    }
  }

 private:
  /// A line begins with its file, which the content names from the root, and a user as they like.
  static std::string withWholePath(const std::string& line) {
    std::error_code unused;
    return (std::filesystem::current_path(unused) / line).lexically_normal().string();
  }

  std::vector<std::string> lines_;
  std::set<std::string> seen_;
  int errors_ = 0;
};

}  // namespace anabasis
