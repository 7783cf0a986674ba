#pragma once

#include <array>

#include "presentation/art/SpriteSheet.hpp"
#include "presentation/world/ActorVisual.hpp"
#include "presentation/world/Pen.hpp"

namespace anabasis {

/// What is drawn about a figure to show its state.
class StatusIcons {
 public:
  /// `sheet` must outlive this object. A missing sprite is a DataError.
  explicit StatusIcons(const SpriteSheet& sheet);

  /// Draws the actor's chain and Aegis. `seconds` is any clock.
  void drawBehind(SpriteBatch& batch, const ActorView& actor, const ActorVisual& visual,
                  float seconds) const;
  /// Draws the icons over the actor's head, and the sign of its raised shield.
  void drawAbove(SpriteBatch& batch, const ActorView& actor, const ActorVisual& visual,
                 bool showsHealth, float seconds) const;
  /// Draws how cracked the hero's guard is, behind his shoulder. Nothing while `strain` is 0.
  void drawGuardStrain(SpriteBatch& batch, const ActorView& hero, const ActorVisual& visual,
                       float strain) const;
  /// A gold disc for a blow that a shield stops, and a red star for one that it does not.
  const Sprite& spriteOf(AttackMark mark) const { return mark.blockable ? token_ : unblockable_; }

 private:
  void drawGuard(SpriteBatch& batch, const ActorView& actor, const ActorVisual& visual) const;
  void drawChain(SpriteBatch& batch, Vec2 post, Vec2 collar) const;

  Sprite token_;
  Sprite poison_;
  Sprite anger_;
  Sprite daze_;
  Sprite link_;
  Sprite stake_;
  Sprite unblockable_;
  Sprite waiting_;
  Sprite guard_;
  /// Cracked, badly cracked, and broken.
  std::array<Sprite, 3> strain_;
};

/// Draws the trail of a thrust, at `progress` through its clip.
void drawStreak(Pen& pen, const Streak& streak, Vec2 foot, Facing facing, float progress);

using Trappings [[deprecated("use StatusIcons")]] = StatusIcons;

}  // namespace anabasis
