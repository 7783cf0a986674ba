#pragma once

#include <vector>

#include "bot/perception/Situation.hpp"
#include "content/Level.hpp"

namespace anabasis::bot {

/// A fight that keeps the way shut until it is won.
struct Arena {
  Box box;
  std::vector<Name> gates;
  std::vector<Name> foes;
};

/// Knows a level's locked fights from its file, and from their gates which of them is on. A fight
/// with no gates is on while the view frames it.
class Arenas {
 public:
  explicit Arenas(const Level& level);

  void observe(const Situation& situation);
  /// Null while no fight holds him.
  const Arena* current() const { return current_; }

 private:
  std::vector<Arena> arenas_;
  const Arena* current_ = nullptr;
};

}  // namespace anabasis::bot
