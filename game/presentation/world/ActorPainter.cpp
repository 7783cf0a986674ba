#include "presentation/world/ActorPainter.hpp"

#include "presentation/world/HazardPainter.hpp"
#include "presentation/world/ObjectPainter.hpp"
#include "presentation/world/Strikes.hpp"
#include "presentation/world/WindUps.hpp"

namespace anabasis {
namespace {

/// How far a weapon, a glow or a chain may reach out of an actor's box.
constexpr float overhangTiles = 5.0F;

}  // namespace

template <class Draw>
void ActorPainter::forEachInSight(Draw draw) const {
  for (const ActorView& actor : view.actors) {
    const ActorVisual* visual = cast.find(actor.id);
    if (visual != nullptr && !visual->isHidden() &&
        visual->bounds().overlaps(visible.grown(overhangTiles))) {
      draw(actor, *visual);
    }
  }
}

void ActorPainter::drawObjects(bool inFront) const {
  forEachInSight([&](const ActorView& actor, const ActorVisual& visual) {
    const Identity& identity = actor.identity;
    const ObjectLook& look = objects.look(identity.sprite);
    if (!visual.hasFigure() && !(identity.sprite.empty() && identity.figure.empty()) &&
        look.inFront == inFront) {
      if (look.hazard) {
        drawHazard(batch, *look.hazard, actor.appearance.pose, visual.bounds(),
                   comfort.flashes ? seconds : 0.0F);
      }
      drawObject(batch, look, actor, visual.foot(), seconds);
    }
  });
}

void ActorPainter::drawFigures(bool hero) const {
  forEachInSight([&](const ActorView& actor, const ActorVisual& visual) {
    if ((actor.id == view.hero.id) != hero) {
      return;
    }
    trappings.drawBehind(batch, actor, visual, seconds);
    const ClipChoice& overlay = actor.appearance.overlay;
    if (const Streak* streak = effects.streakOf(overlay.clip)) {
      Pen pen{batch};
      drawStreak(pen, *streak, visual.foot(), actor.facing, overlay.progress.value_or(1.0F));
    }
    visual.draw(batch, actor, comfort);
  });
}

void ActorPainter::drawWarnings(bool inFront) const {
  Pen pen{batch};
  for (const ActorView& actor : view.actors) {
    for (const Warning& warning : actor.appearance.warnings) {
      // A gaze's cone is not cut off at the floor, so the floor must cover it.
      if ((warning.shape != Warning::Shape::Gaze) != inFront) {
        continue;
      }
      if (objects.look(actor.identity.sprite).hazard) {
        drawHazardWarning(pen, warning);
      } else if (warning.striking) {
        drawStrike(pen, warning, actor.facing, comfort.flashes ? seconds : 0.0F);
      } else {
        drawWindUp(pen, warning, actor.facing, seconds);
      }
    }
  }
}

void ActorPainter::drawBehindTerrain() const {
  drawObjects(false);
  drawWarnings(false);
}

void ActorPainter::drawBeforeTerrain() const {
  cast.drawSherds(batch);
  drawFigures(false);
  drawFigures(true);
  drawWarnings(true);
  drawObjects(true);
}

void ActorPainter::drawMarks() const {
  forEachInSight([&](const ActorView& actor, const ActorVisual& visual) {
    const bool hasBarInHud =
        actor.id == view.hero.id || (view.boss && view.boss->title == actor.identity.title);
    if (!actor.identity.figure.empty()) {
      trappings.drawAbove(batch, actor, visual, !hasBarInHud, seconds);
    }
    if (!actor.appearance.thought.empty()) {
      drawThought(batch, objects.look(actor.appearance.thought), visual.overhead(), actor.facing,
                  seconds);
    }
  });
}

}  // namespace anabasis
