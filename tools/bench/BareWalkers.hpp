#pragma once

#include <memory>
#include <vector>

#include <box2d/box2d.h>

#include "content/Level.hpp"

namespace anabasis {

/// The baseline: Box2D and nothing else. A box for each of a level's creatures walks to and fro on
/// the same terrain. As in the game, the terrain is chain loops, the boxes pass through each other,
/// none sleeps, and the solver makes 4 and 3 iterations.
class BareWalkers {
 public:
  explicit BareWalkers(const Level& level);

  void step();
  /// How many are still on the floor where they began.
  int standing() const;

 private:
  struct Walker {
    b2Body* body;
    Vec2 home;
    float speed;
  };

  b2World world_;
  std::vector<Walker> walkers_;
};

}  // namespace anabasis
