#include "presentation/world/StolenMarks.hpp"

#include <algorithm>
#include <array>

namespace anabasis {

Vec2 StolenMarks::Flight::pointAt(float along) const {
  const float height = std::min(0.8F + distance(from, to) * 0.15F, 2.2F);
  return lerp(from, to, along) + Vec2{0.0F, 4 * height * along * (1.0F - along)};
}

void StolenMarks::launch(const Cue& theft, ActorVisuals& visuals) {
  ActorVisual* victim = visuals.find(theft.entity);
  const ActorVisual* thief = visuals.find(theft.other);
  if (victim != nullptr && thief != nullptr) {
    flights_.push_back({theft.other, victim->markPoint(), thief->markPoint(), victim->mark()});
    victim->loseMark();
  }
}

void StolenMarks::advance(ActorVisuals& visuals, float seconds) {
  for (Flight& flight : flights_) {
    ActorVisual* thief = visuals.find(flight.thief);
    flight.progress = thief != nullptr ? flight.progress + seconds / flightSeconds : 1.0F;
    if (thief != nullptr) {
      flight.to = thief->markPoint();
      flight.mark = thief->mark();
      if (!flight.mark.locked) {
        thief->loseMark();
      }
    }
  }
  std::erase_if(flights_, [](const Flight& flight) { return flight.progress >= 1.0F; });
}

void StolenMarks::draw(SpriteBatch& batch, const StatusIcons& icons) const {
  Pen pen{batch};
  for (const Flight& flight : flights_) {
    std::array<Vec2, 12> trail;
    const float tail = std::max(flight.progress - 0.7F, 0.0F);
    for (std::size_t index = 0; index < trail.size(); ++index) {
      const float along = static_cast<float>(index) / (trail.size() - 1);
      trail[index] = flight.pointAt(std::lerp(tail, flight.progress, along));
    }
    pen.brush(trail, 0.24F, {ink::gold, 0.8F}, 0.85F);
    batch.add(icons.spriteOf(flight.mark), sf::Transform{}
                                               .translate(toStage(trail.back()))
                                               .rotate(360.0F * flight.progress)
                                               .scale(1.1F, 1.1F));
  }
}

}  // namespace anabasis
