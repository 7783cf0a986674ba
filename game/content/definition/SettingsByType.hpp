#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "entities/TypeKey.hpp"

namespace anabasis {

/// Holds one value of each of any number of types, and finds it by its type.
class SettingsByType {
 public:
  /// Replaces any earlier value of this type.
  template <class Settings>
  void set(Settings settings) {
    std::erase_if(entries_, [](const Entry& entry) { return entry.type == typeKey<Settings>(); });
    entries_.push_back(
        {typeKey<Settings>(), std::make_shared<const Settings>(std::move(settings))});
  }

  /// Null if there is none.
  template <class Settings>
  const Settings* find() const {
    for (const Entry& entry : entries_) {
      if (entry.type == typeKey<Settings>()) {
        return static_cast<const Settings*>(entry.value.get());
      }
    }
    return nullptr;
  }

 private:
  struct Entry {
    TypeKey type;
    std::shared_ptr<const void> value;
  };

  std::vector<Entry> entries_;
};

}  // namespace anabasis
