#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/Value.hpp"

namespace anabasis {

/// The text of a JSON file, in which one value can change while every other byte, comments
/// included, stays as its author wrote it.
class JsonText {
 public:
  /// The way down from the file's object to one of its values. In a list, a key is an index.
  using Keys = std::vector<std::string>;

  /// A file that is not JSON is a DataError.
  JsonText(std::string bytes, std::string fileName);

  /// A value as it is written, if the file has it.
  std::optional<std::string> find(const Keys& keys) const;
  /// Replaces a value, or adds it and the objects above it. If `json` is not one value, that is a
  /// DataError and nothing changes. Comments around the value are left out.
  void set(const Keys& keys, std::string_view json);

  /// Always UTF-8.
  const std::string& text() const { return text_; }

 private:
  struct Extent {
    std::size_t start = 0;
    std::size_t end = 0;
  };

  Extent extentOf(const Value& value) const;
  std::string withMember(const Value& object, const std::string& member) const;

  std::string fileName_;
  std::string text_;
  Value root_;
};

}  // namespace anabasis
