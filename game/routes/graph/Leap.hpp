#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "routes/graph/Spots.hpp"

namespace anabasis::routes {

/// A way through the air from one floor to another. The hero steers for his aim all the way, so it
/// holds up when he starts a little off. Times count from the take-off.
struct Leap {
  enum class Start : std::uint8_t {
    /// The hero walks off the edge, or is already in the air.
    Step,
    Jump,
    /// Down through a platform, or off the bottom of a ladder.
    Drop
  };
  static constexpr float fullHeight = std::numeric_limits<float>::max();
  static constexpr Ticks never = -1000;

  Start start = Start::Jump;
  /// How long the hero runs before he jumps.
  Ticks runUp = 0;
  /// In tiles: the hero lets go of the key in time to rise about this far.
  float height = fullHeight;
  Ticks dashAt = never;
  Ticks airJumpAt = never;
  /// Until `turnAt` the hero steers for `viaX` instead: round a lip, or to something in the air.
  Ticks turnAt = never;
  float viaX = 0.0F;
  /// The hero keeps the jump key down, until he is over his aim.
  bool glides = false;

  /// What is left of the leap in mid-air, so many ticks after it began.
  Leap after(Ticks ticks) const;
};

/// What a leap needs, beyond the moves that the hero always has.
enum class LeapKind : std::uint8_t { Plain, AirJump, Glide };

/// One tick of a prediction.
struct Frame {
  InputFrame input;
  /// The hero's foot point after the tick.
  Vec2 foot;
};
using Trail = std::vector<Frame>;

/// Steps the model, and notes it in the trail.
void enact(HeroModel& hero, InputFrame input, Trail& trail);

/// The key, if any, that gets the hero to `x` soonest without overshooting.
InputFrame steerTo(const HeroModel& hero, float x);

/// Plays out the leap, adding to the trail. True if it ends unharmed on the floor of `aim`.
bool fly(HeroModel& hero, const Leap& leap, const Spot& aim, Trail& trail);

/// Whether the leap also works, and touches `through` if that is given, for a clumsy hero who
/// starts `margin` tiles to either side.
bool hasMargin(const HeroModel& hero, const Leap& leap, const Spot& aim, float margin,
               const std::optional<Box>& through = std::nullopt);

/// Whether the hero's body overlaps the box in any frame from `first` on.
bool touches(const Trail& trail, std::size_t first, const Box& box, const LevelModel& level);

}  // namespace anabasis::routes
