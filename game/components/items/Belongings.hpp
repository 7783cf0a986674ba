#pragma once

#include <map>
#include <string>

#include "core/Name.hpp"

namespace anabasis {

struct QuestLog {
  enum class Stage : std::uint8_t { Unheard, Active, Done, Failed };

  Stage stage = Stage::Unheard;
  std::string title;
  /// The item that is sought, and how many.
  Name wants;
  int count = 0;
};

/// What the hero keeps from one life, and one level, to the next.
struct Belongings {
  int gold = 0;
  std::map<Name, int> owned;
  std::map<Name, int> bought;
  QuestLog quest;
};

}  // namespace anabasis
