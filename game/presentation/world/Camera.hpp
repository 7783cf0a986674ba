#pragma once

#include <optional>

#include "core/Box.hpp"
#include "presentation/art/Stage.hpp"

namespace anabasis {

/// Follows the hero. Whatever he does, the part of his fair zone that is inside the map stays in
/// view below the HUD. Everything is in tiles.
class Camera {
 public:
  static constexpr Vec2 halfView{stageWidth / pixelsPerTile / 2, stageHeight / pixelsPerTile / 2};
  static constexpr float hudHeight = 60.0F / pixelsPerTile;

  struct Subject {
    Vec2 centre;
    /// On a floor or a ladder: a height that the camera should settle at.
    bool supported = true;
    /// Somebody else to keep in view.
    std::optional<Vec2> companion;
  };

  explicit Camera(const Box& map) : map_(map), centre_(map.centre()) {}

  void setLookAhead(bool looksAhead) { looksAhead_ = looksAhead; }
  void follow(const Subject& subject, float seconds);
  /// Of two shakes at once, the stronger counts.
  void shake(float tiles);

  /// Without the shake.
  Vec2 centre() const { return centre_; }
  /// With the shake, and with what the HUD covers.
  Box visible() const { return Box::around(centre_ + shakeOffset_, halfView); }
  /// The camera cannot travel after a teleport without losing the fair zone, so it cuts. This is 1
  /// at the cut and soon 0: how dark the picture should be.
  float veil() const { return veil_; }

 private:
  /// Critically damped, and exact for a step of any length.
  struct Spring {
    float value = 0.0F;
    float speed = 0.0F;

    void pull(float goal, float rate, float seconds);
  };

  void cutTo(const Subject& subject);
  float followAcross(const Subject& subject, float seconds);
  float followUpAndDown(const Subject& subject, float seconds);
  float goalAcross(const Subject& subject) const;
  void advanceShake(const Box& fairCentres, float seconds);
  Box centresInsideMap() const;
  Box centresShowingFairZone(Vec2 hero) const;

  Box map_;
  bool looksAhead_ = true;
  std::optional<Vec2> lastSubject_;
  Vec2 centre_;
  float lead_ = 0.0F;
  float lastGoalAcross_ = 0.0F;
  /// The height of the subject's centre when it last stood, and that height smoothed.
  float footing_ = 0.0F;
  Spring level_;
  Spring dip_;
  float veil_ = 0.0F;

  float shakeTiles_ = 0.0F;
  float shakeSeconds_ = 0.0F;
  Vec2 shakeOffset_;
};

}  // namespace anabasis
