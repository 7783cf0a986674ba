#pragma once

#include <optional>

#include "core/Box.hpp"
#include "presentation/art/Stage.hpp"
#include "presentation/world/CameraFrame.hpp"

namespace anabasis {

/// Follows the hero, and keeps his fair zone in view below the HUD. It gives up what is outside the
/// map, what a CameraFrame says is rock, and in an arena what is under the floor or beyond the
/// gates, for as long as nobody attacks from there. Everything is in tiles.
class Camera {
 public:
  static constexpr Vec2 halfView = halfStageInTiles;
  static constexpr float hudHeight = 60.0F / pixelsPerTile;
  /// How much shows of the rock under an arena: its border, and room for a boss's bar.
  static constexpr float arenaFloorShown = 2.6F;

  struct Subject {
    Vec2 centre;
    /// Whether the subject is on a floor or a ladder: a height that the camera should settle at.
    bool supported = true;
    /// Somebody else to keep in view.
    std::optional<Vec2> companion;
    /// The room of a locked fight.
    std::optional<Box> arena;
    /// The camera looks towards this foe, and not ahead.
    std::optional<Vec2> rival;
    /// A box round those who are attacking. What is in the fair zone of it stays in view.
    std::optional<Box> attackers;
    /// Without one, the whole fair zone is shown.
    std::optional<CameraFrame> frame;
    bool gliding = false;
  };

  explicit Camera(const Box& map) : map_(map), centre_(map.centre()) {}

  void setLookAhead(bool looksAhead) { looksAhead_ = looksAhead; }
  void follow(const Subject& subject, float seconds);
  /// Shakes the camera. Of two shakes at once, the stronger counts.
  void shake(float tiles);

  /// The centre of the view, without the shake.
  Vec2 centre() const { return centre_; }
  /// The area in view, including the shake and what the HUD covers.
  Box visible() const { return Box::around(centre_ + shakeOffset_, halfView); }
  /// How dark the picture should be: 1 at a cut, and soon 0. The camera cuts after a teleport,
  /// since it could not travel without losing the fair zone.
  float veil() const { return veil_; }

 private:
  /// A critically damped spring, exact for a step of any length.
  struct Spring {
    float value = 0.0F;
    float speed = 0.0F;

    void pull(float goal, float rate, float seconds);
  };

  void cutTo(const Subject& subject);
  /// Turns the change from `frame_` to the subject's into a glide of the camera.
  void reframe(const Subject& subject, Vec2 wanted, float seconds);
  /// Where the subject's frame puts the camera, which would otherwise be at `wanted`.
  Vec2 framed(const Subject& subject, Vec2 wanted) const;
  /// How far to look down, or up if it is negative.
  float dipFor(const Subject& subject, float risingSpeed) const;
  void lookAhead(const Subject& subject, float movedAcross, float seconds);
  Vec2 trail(const Subject& subject, Vec2 goal, float seconds);
  float followUpAndDown(const Subject& subject, float movedUp, float seconds);
  Vec2 inArena(const Subject& subject, Vec2 wanted) const;
  void advanceShake(const Box& fairCentres, float seconds);
  Box centresInsideMap() const;
  /// The part of the fair zone that must show, attackers aside.
  Box zoneToShow(const Subject& subject) const;
  /// How far the arena governs the view, from 0 to 1.
  float framing() const { return inArena_ * inArena_ * (3 - 2 * inArena_); }

  Box map_;
  bool looksAhead_ = true;
  std::optional<Vec2> lastSubject_;
  Vec2 centre_;
  float lead_ = 0.0F;
  Vec2 lastGoal_;
  /// The height of the subject's centre when it last stood, and that height smoothed.
  float footing_ = 0.0F;
  Spring level_;
  Spring dip_;
  float veil_ = 0.0F;

  std::optional<CameraFrame> frame_;
  /// How far the view still is from where the frame puts it.
  Spring easeAcross_;
  Spring easeUp_;

  /// The latest arena, which is kept while the view eases out of it.
  Box arena_;
  float inArena_ = 0.0F;
  /// How far attackers outside the arena have pulled the view. It dies away.
  Vec2 pull_;

  float shakeTiles_ = 0.0F;
  float shakeSeconds_ = 0.0F;
  Vec2 shakeOffset_;
};

}  // namespace anabasis
