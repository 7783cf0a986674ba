#pragma once

#include <vector>

#include "core/Box.hpp"
#include "core/Random.hpp"
#include "presentation/art/SpriteBatch.hpp"
#include "presentation/world/EffectBook.hpp"

namespace anabasis {

/// Sparks, dust, chips and rings. They have their own random stream, and never affect the
/// simulation.
class Particles {
 public:
  /// The most particles at once. Beyond it, the oldest are dropped.
  static constexpr std::size_t capacity = 400;

  /// `burst` must outlive its particles. `actor` is the box of whoever caused them.
  void emit(const Burst& burst, Vec2 at, Facing facing, const Box& actor);
  void advance(float seconds);
  void draw(SpriteBatch& batch) const;

  std::size_t count() const { return particles_.size(); }

 private:
  struct Particle {
    const Burst* burst = nullptr;
    Vec2 position;
    Vec2 velocity;
    float degrees = 0.0F;
    float degreesPerSecond = 0.0F;
    float scale = 1.0F;
    float lifeSeconds = 1.0F;
    /// From 0 at birth to 1 at death.
    float age = 0.0F;

    float size() const;
    sf::Color colour() const;
  };

  Random random_{0x5EED};
  std::vector<Particle> particles_;
};

}  // namespace anabasis
