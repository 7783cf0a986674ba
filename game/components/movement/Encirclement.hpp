#pragma once

#include <vector>

#include "core/GameTime.hpp"
#include "core/Vec2.hpp"

namespace anabasis {

/// Spreads those who are pressing the hero over both sides of him, and lines each side up so that
/// nobody hides another. Walkers and flyers are spread separately.
class Encirclement {
 public:
  /// One creature's place. Its owner keeps it at a fixed address.
  struct Post {
    // What the creature reports, on each tick that it presses.
    /// Its x less the hero's.
    float offset = 0.0F;
    float width = 0.0F;
    /// How far from the hero it would best stand.
    float reach = 0.0F;
    bool flies = false;
    /// Its attack is not cooling down.
    bool isReady = false;
    /// It is free to move, and there is floor for it behind the hero.
    bool canCross = false;

    // What it is told, for the next tick.
    Facing side = Facing::Right;
    /// Its place in its side's line. The nearest is 0.
    int rank = 0;
    /// How many share its side, itself included, and how many there are on both.
    int onItsSide = 1;
    int inAll = 1;
    float distance = 0.0F;
    /// While this is above 0, it is on its way past the hero to `side`.
    Ticks crossingLeft = 0;
  };

  /// Any more than this keep to the plain queue.
  static constexpr std::size_t mostPosts = 32;

  Encirclement() { posts_.reserve(mostPosts); }

  /// Enters a post for the next assign(). False if there is no room.
  bool enter(Post& post);
  void leave(const Post& post) { std::erase(posts_, &post); }
  /// Once a tick, before the creatures decide.
  void assign();

 private:
  using Line = std::vector<Post*>::iterator;
  static void lineUp(Line first, Line last, int inAll);
  static void sendOneAcross(Line first, Line last);

  std::vector<Post*> posts_;
};

}  // namespace anabasis
