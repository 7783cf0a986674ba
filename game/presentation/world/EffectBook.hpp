#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "entities/Appearance.hpp"
#include "entities/Cue.hpp"
#include "platform/pads/Rumble.hpp"
#include "presentation/art/SpriteSheet.hpp"

namespace anabasis {

/// A group of similar particles. docs/effects.md explains each field.
struct Burst {
  enum class Shape : std::uint8_t { Sprite, Streak, Ring };
  struct Range {
    float first = 0.0F;
    float second = 0.0F;
  };

  Shape shape = Shape::Sprite;
  Sprite sprite;
  sf::Color colour;
  int count = 1;
  /// Lengths are tiles and angles degrees, for a cue that faces right.
  Vec2 offset;
  Vec2 scatter;
  bool coversActor = false;
  float direction = 90.0F;
  float spread = 360.0F;
  Range speed;
  float gravity = 0.0F;
  float drag = 0.0F;
  float spin = 0.0F;
  Range seconds;
  /// A particle's size at birth and at death.
  Range size;
  float flatten = 1.0F;
  /// A bright burst is left out when flashes are off.
  bool bright = false;
};

/// What a cue looks and feels like.
struct Effect {
  std::vector<Burst> bursts;
  float shake = 0.0F;
  int hitStopFrames = 0;
  /// `flash` and `squash` act on the cue's actor.
  bool flash = false;
  float squash = 0.0F;
  /// A colour that comes in from the edges of the screen.
  sf::Color wash = sf::Color::Transparent;
  /// For how many seconds of the game's own time it runs slowly.
  float slowMotion = 0.0F;
  Rumble rumble;
};

/// The trace of a weapon, from the foot point of a figure that faces right.
struct Streak {
  Vec2 from;
  Vec2 to;
  float width = 0.0F;
  sf::Color colour;
};

/// All of effects.json.
class EffectBook {
 public:
  /// The effects take their sprites from `sheet`, unless they name another. Bad content is a
  /// DataError.
  EffectBook(const ContentFiles& files, const SpriteSheet& sheet);

  /// The effect named "<cue>.<detail>", or else "<cue>", or else null.
  const Effect* find(const Cue& cue) const;
  /// The weapon trail of a clip, or null if it leaves none.
  const Streak* streakOf(const Name& clip) const;
  /// The trail of the thrust that is under way, as long as it reaches.
  std::optional<Streak> streakOf(const Appearance& appearance) const;

 private:
  std::map<std::string, Effect, std::less<>> effects_;
  std::map<Name, Streak> streaks_;
};

}  // namespace anabasis
