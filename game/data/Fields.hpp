#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "data/Value.hpp"

namespace anabasis {

/// Reads an object key by key. finish() then refuses every key that was not read, so the list
/// of valid keys is never written a second time. The object must outlive its Fields.
class Fields {
 public:
  explicit Fields(const Value& object);

  const Value& required(std::string_view key);
  /// Null when the key is absent or null.
  const Value* optional(std::string_view key);

  /// Each of these returns `fallback` when the key is absent.
  bool boolean(std::string_view key, bool fallback);
  float number(std::string_view key, float fallback, float min = -Value::largest,
               float max = Value::largest);
  int integer(std::string_view key, int fallback, int min = -1'000'000, int max = 1'000'000);
  Ticks duration(std::string_view key, Ticks fallback, float minSeconds = 0.0F);
  Vec2 vec2(std::string_view key, Vec2 fallback, float min = -Value::largest,
            float max = Value::largest);
  std::string text(std::string_view key, std::string_view fallback = {});
  Name name(std::string_view key, const Name& fallback = {});
  /// Empty when the key is absent.
  const std::vector<Value>& items(std::string_view key);
  const std::vector<Value>& members(std::string_view key);

  /// Reads the required "format", and refuses a file that is newer than this program.
  int format(int newest = 1);

  void finish() const;

  const Value& object() const { return object_; }

 private:
  bool wasAsked(std::string_view key) const;

  const Value& object_;
  std::vector<std::string> asked_;
};

}  // namespace anabasis
