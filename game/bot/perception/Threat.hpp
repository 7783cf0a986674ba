#pragma once

#include <cstdint>
#include <vector>

#include "bot/perception/KindCatalogue.hpp"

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

  Vec2 travelledBy(Ticks moment) const;
  bool touches(const Box& body, Ticks moment) const;
};

/// An actor on two ticks in a row, which shows how fast its wind-up runs.
struct Glimpse {
  const ActorView& actor;
  const ActorView& before;
  const KindFacts& facts;
  /// How long ago it was.
  Ticks age = 0;
};

/// Adds what its warnings foretell, or if it is a missile, the rest of its flight.
void foresee(const Glimpse& glimpse, const TileMap& map, std::vector<Threat>& threats);

}  // namespace anabasis::bot
