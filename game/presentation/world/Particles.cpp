#include "presentation/world/Particles.hpp"

#include <cmath>

#include "presentation/figures/Rig.hpp"
#include "presentation/world/Pen.hpp"

namespace anabasis {

float Particles::Particle::size() const {
  // What grows does so at once, and what shrinks does so late.
  const bool grows = burst->size.second > burst->size.first;
  const float eased = grows ? 1.0F - std::pow(1.0F - age, 3.0F) : age * age;
  return scale * std::lerp(burst->size.first, burst->size.second, eased);
}

sf::Color Particles::Particle::colour() const {
  return faded(burst->colour, 2.2F * (1.0F - age));
}

void Particles::emit(const Burst& burst, Vec2 at, Facing facing, const Box& actor) {
  const auto mirrored = [facing](Vec2 v) { return Vec2{v.x * sign(facing), v.y}; };
  const Vec2 centre = (burst.coversActor ? actor.centre() : at) + mirrored(burst.offset);
  const Vec2 scatter = burst.scatter + (burst.coversActor ? actor.size() * 0.5F : Vec2{});
  for (int index = 0; index < burst.count; ++index) {
    // Each particle has its own slice of the spread, so a burst is never lopsided.
    const float slice =
        (static_cast<float>(index) + random_.unit()) / static_cast<float>(burst.count);
    Vec2 velocity = turned({random_.between(burst.speed.first, burst.speed.second), 0.0F},
                           burst.direction + burst.spread * (slice - 0.5F));
    velocity.y *= burst.flatten;
    particles_.push_back(
        {.burst = &burst,
         .position = centre + Vec2{random_.between(-scatter.x, scatter.x),
                                   random_.between(-scatter.y, scatter.y)},
         .velocity = mirrored(velocity),
         .degrees = burst.spin > 0.0F ? random_.between(0.0F, 360.0F) : 0.0F,
         .degreesPerSecond = random_.between(-burst.spin, burst.spin),
         .scale = burst.count > 1 ? random_.between(0.65F, 1.15F) : 1.0F,
         .lifeSeconds = random_.between(burst.seconds.first, burst.seconds.second)});
  }
  if (particles_.size() > capacity) {
    particles_.erase(particles_.begin(), particles_.end() - capacity);
  }
}

void Particles::advance(float seconds) {
  for (Particle& particle : particles_) {
    particle.velocity.y -= particle.burst->gravity * seconds;
    particle.velocity = particle.velocity * std::exp(-particle.burst->drag * seconds);
    particle.position += particle.velocity * seconds;
    particle.degrees += particle.degreesPerSecond * seconds;
    particle.age += seconds / particle.lifeSeconds;
  }
  std::erase_if(particles_, [](const Particle& particle) { return particle.age >= 1.0F; });
}

void Particles::draw(SpriteBatch& batch) const {
  // Two passes keep the batch from changing texture at every particle.
  for (const Particle& particle : particles_) {
    if (particle.burst->shape == Burst::Shape::Sprite) {
      const float size = particle.size();
      batch.add(particle.burst->sprite,
                sf::Transform{}
                    .translate(toStage(particle.position))
                    .rotate(particle.degrees)
                    .scale(size, size),
                particle.colour());
    }
  }
  Pen pen{batch};
  for (const Particle& particle : particles_) {
    const float size = particle.size();
    if (particle.burst->shape == Burst::Shape::Streak) {
      pen.brush(particle.position, particle.position + normalized(particle.velocity) * size,
                size * 0.12F, {particle.colour(), 0.45F}, 0.6F);
    } else if (particle.burst->shape == Burst::Shape::Ring) {
      pen.stroke(ellipse(particle.position, {size / 2, size / 2 * particle.burst->flatten}),
                 0.02F + 0.13F * (1.0F - particle.age), {particle.colour(), 0.3F});
    }
  }
}

}  // namespace anabasis
