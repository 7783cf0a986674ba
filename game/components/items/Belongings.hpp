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

  bool operator==(const QuestLog&) const = default;
};

/// What the hero keeps from one life, and one level, to the next.
struct Belongings {
  static constexpr int mostGold = 999'999;
  static constexpr int mostOfAnItem = 999;

  int gold = 0;
  std::map<Name, int> owned;
  std::map<Name, int> bought;
  QuestLog quest;

  bool operator==(const Belongings&) const = default;
};

}  // namespace anabasis
