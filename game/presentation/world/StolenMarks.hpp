#pragma once

#include <vector>

#include "entities/Cue.hpp"
#include "presentation/world/ActorVisuals.hpp"
#include "presentation/world/StatusIcons.hpp"

namespace anabasis {

/// The marks of stolen tokens, as they fly from victim to thief.
class StolenMarks {
 public:
  static constexpr float flightSeconds = 0.4F;

  /// Starts a flight for the cue "stolen", and puts out the victim's own mark.
  void launch(const Cue& theft, ActorVisuals& visuals);
  /// Call it after the visuals have advanced. A thief that has not begun its wind-up shows no mark
  /// until the stolen one arrives.
  void advance(ActorVisuals& visuals, float seconds);
  void draw(SpriteBatch& batch, const StatusIcons& icons) const;

 private:
  struct Flight {
    EntityId thief;
    Vec2 from;
    Vec2 to;
    AttackMark mark;
    float progress = 0.0F;

    Vec2 pointAt(float along) const;
  };

  std::vector<Flight> flights_;
};

}  // namespace anabasis
