#pragma once

#include <string>
#include <vector>

#include "data/Value.hpp"

namespace anabasis::trace {

/// Some fields of a trace line. It matches each line that has them all.
class Pattern {
 public:
  /// An event, a field or a fixed word that no line can have is a DataError, and so is a value of
  /// the wrong type.
  explicit Pattern(Value fields);

  const Value& fields() const { return fields_; }
  /// The events whose lines it could match. There is at least one.
  const std::vector<std::string>& events() const { return events_; }
  /// How many of its fields the line lacks, or has with another value.
  int differencesFrom(const Value& line) const;
  bool matches(const Value& line) const { return differencesFrom(line) == 0; }
  /// As it would be written in a file.
  std::string text() const;

 private:
  Value fields_;
  std::vector<std::string> events_;
};

}  // namespace anabasis::trace
