#pragma once

#include <cstdint>
#include <vector>

#include "core/TileMap.hpp"
#include "world/view/View.hpp"

namespace anabasis::bot {

/// Where and when something will hurt: a thick line that may move. Time is counted in ticks from
/// the one that is about to be played.
struct Threat {
  /// What stops it, besides not being there.
  enum class Guard : std::uint8_t { None, Shield, Parry, LookAway };

  /// Where the line is when it begins.
  Vec2 from;
  Vec2 to;
  Vec2 halfSize;
  /// In tiles and seconds.
  Vec2 velocity;
  float gravity = 0.0F;
  Ticks begins = 0;
  Ticks ends = 0;
  Guard guard = Guard::None;
  /// The way that its hit travels.
  Facing direction = Facing::Right;
  /// Otherwise the hero does not try for a parry, though one may happen.
  bool mayBeParried = true;

  Vec2 travelledBy(Ticks moment) const;
  bool touches(const Box& body, Ticks moment) const;
};

/// Adds what an actor's warnings foretell or, if it is a foe's missile, the rest of its flight.
/// `age` is how many ticks ago it looked like this.
void foresee(const ActorView& actor, Ticks age, const TileMap& map, std::vector<Threat>& threats);

}  // namespace anabasis::bot
