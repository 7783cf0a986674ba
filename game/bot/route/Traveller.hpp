#pragma once

#include <memory>
#include <optional>

#include "content/Level.hpp"
#include "core/InputFrame.hpp"
#include "world/View.hpp"

namespace anabasis {

namespace routes {
class Journey;
}

/// Gets the hero about one level by input frames. It knows the level's file, as a practised player
/// does, and of the running game only what is in view. Somebody else may take the keys at any time.
class Traveller {
 public:
  /// It keeps a copy of what it needs.
  explicit Traveller(const Level& level);
  Traveller(Traveller&&) noexcept;
  Traveller& operator=(Traveller&&) noexcept;
  ~Traveller();

  /// The input for the coming tick. If the goal is the foot point of one of the level's pickups or
  /// markers he touches it, with a jump if need be. Otherwise he goes to the nearest place where he
  /// can stand, or up to the shut gate that is in the way. He enters no exit but the goal.
  InputFrame towards(const View& view, Vec2 goal);
  /// In tiles. None if he cannot get there, or a shut gate in view is in the way.
  std::optional<float> routeLength(const View& view, Vec2 goal);
  /// False in mid-air, on a ladder or a crumbling floor, and within reach of a timed hazard.
  bool canStop(const View& view) const;

  /// Lets his routes use the second jump. The view does not show whether he has it.
  void setHasSandals(bool has);

 private:
  std::unique_ptr<routes::Journey> journey_;
};

}  // namespace anabasis
