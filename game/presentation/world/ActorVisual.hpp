#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "presentation/figures/FigureAnimator.hpp"
#include "presentation/figures/Shatter.hpp"
#include "presentation/world/ComfortOptions.hpp"
#include "presentation/world/EffectBook.hpp"
#include "world/view/View.hpp"

namespace anabasis {

/// The render state of one actor, kept from frame to frame, and its figure if it has one.
class ActorVisual {
 public:
  /// `figure` may be null, and otherwise must outlive this object.
  ActorVisual(const ActorView& actor, const Figure* figure);

  /// Adds the cues that only drawing needs: "stride" as a figure runs, and the name of a sprite's
  /// new pose.
  void observe(const ActorView& actor, std::vector<Cue>& cues);
  void react(const Effect& effect, Facing direction);
  /// Breaks the actor's figure, and hides it until the actor lives again.
  std::optional<Shatter> shatter(float floorHeight, Random& random);
  void advance(const ActorView& actor, float alpha, float seconds);
  /// Has the figure step to stand this far to the side of its actor. Call it before advance().
  void standAside(float tiles) { asideGoal_ = tiles; }
  float asideGoal() const { return asideGoal_; }
  float aside() const { return aside_; }
  /// Draws the actor's after-images and its figure.
  void draw(SpriteBatch& batch, const ActorView& actor, ComfortOptions comfort) const;

  bool hasFigure() const { return animator_.has_value(); }
  bool isHidden() const { return shattered_; }
  /// The foot point, interpolated between the last two ticks.
  Vec2 foot() const { return foot_; }
  Box bounds() const { return Box::standingAt(foot_, size_); }
  /// The point above the actor's head, clear of its horns or crest.
  Vec2 overhead() const { return foot_ + headShift_ + Vec2{0.0F, figureHeight_}; }
  /// The height of that point while the figure is at rest.
  float figureHeight() const { return figureHeight_; }
  /// Where a chain holds the actor: its figure's `collar` bone, or else its middle.
  Vec2 collar() const;
  float secondsSinceHurt() const { return secondsSinceHurt_; }
  /// The actor's fraction of health, lagging behind to show what the last blows took.
  float laggingHealth() const { return laggingHealth_; }
  /// How far the attack mark shows. It rises from 0 to 1 as an attack is claimed, and falls when
  /// the strike is over.
  float tokenShown() const { return tokenShown_; }
  /// The latest attack mark, which is kept while it fades.
  AttackMark mark() const { return mark_; }
  /// Where that mark is, when it is the only icon.
  Vec2 markPoint() const { return overhead() + Vec2{0.0F, 0.58F}; }
  /// Puts the mark out at once.
  void loseMark() { tokenShown_ = 0.0F; }
  /// From 0 to 1: how far the signs show that it waits for a token, and that its shield is up.
  float waitingShown() const { return std::clamp(waiting_, 0.0F, 1.0F); }
  float guardShown() const { return guardShown_; }
  /// The sides that its shield last covered.
  GuardFacts guard() const { return guard_; }

 private:
  struct AfterImage {
    std::vector<PosedPart> parts;
    Vec2 foot;
    float secondsLeft = 0.0F;
  };

  void leaveAfterImages(const ActorView& actor, float seconds);
  void advanceSigns(const Appearance& appearance, float seconds);
  FigureLook lookOf(const Appearance& appearance, ComfortOptions comfort) const;

  std::optional<FigureAnimator> animator_;
  Vec2 foot_;
  Vec2 size_;
  Facing facing_;
  float figureHeight_;
  std::optional<Vec2> restingHead_;
  Vec2 headShift_;
  Name clip_;
  int health_;
  bool shattered_ = false;
  float strideTiles_ = 0.0F;

  float seconds_ = 0.0F;
  float flash_ = 0.0F;
  float squash_ = 0.0F;
  float secondsSinceSquash_ = 0.0F;
  float secondsSinceHurt_ = Value::largest;
  Facing pushedTowards_ = Facing::Right;
  float laggingHealth_ = 1.0F;
  float tokenShown_ = 0.0F;
  AttackMark mark_;
  float waiting_ = -1.0F;
  float guardShown_ = 0.0F;
  GuardFacts guard_;
  bool isStone_ = false;
  std::vector<Name> worn_;
  float aside_ = 0.0F;
  float asideGoal_ = 0.0F;
  std::vector<AfterImage> afterImages_;
};

using Performer [[deprecated("use ActorVisual")]] = ActorVisual;

}  // namespace anabasis
