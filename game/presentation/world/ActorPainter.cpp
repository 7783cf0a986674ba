#include "presentation/world/ActorPainter.hpp"

#include "presentation/world/BossAura.hpp"
#include "presentation/world/Camera.hpp"
#include "presentation/world/CurrentPainter.hpp"
#include "presentation/world/HazardPainter.hpp"
#include "presentation/world/ObjectPainter.hpp"
#include "presentation/world/Strikes.hpp"
#include "presentation/world/SwitchDial.hpp"
#include "presentation/world/WindUps.hpp"
#include "presentation/world/detail/Joined.hpp"

namespace anabasis {
namespace {

/// How far a weapon, a glow or a chain may reach out of an actor's box.
constexpr float overhangTiles = 5.0F;

/// Statues stand at the back. Those who attack come before those who wait, and the hero before all.
enum class FigureLayer : std::uint8_t { Statues, Others, Attackers, Hero };

Box belowHud(Box visible) {
  visible.max.y -= Camera::hudHeight;
  return visible;
}

/// An actor's box, stretched to the far end of its chain.
Box reachOf(const ActorView& actor, const ActorVisual& visual) {
  const Vec2 end = actor.appearance.chainedTo.value_or(visual.foot());
  return joined(visual.bounds(), {end, end});
}

FigureLayer figureLayerOf(const ActorView& actor, const View& view) {
  if (actor.id == view.hero.id) {
    return FigureLayer::Hero;
  }
  if (actor.appearance.petrified) {
    return FigureLayer::Statues;
  }
  // A boss would hide its allies.
  const bool isBoss = view.boss && view.boss->id == actor.id;
  return actor.appearance.mark && !isBoss ? FigureLayer::Attackers : FigureLayer::Others;
}

}  // namespace

template <class Draw>
void ActorPainter::forEachInSight(Draw draw) const {
  for (const ActorView& actor : view.actors) {
    const ActorVisual* visual = cast.find(actor.id);
    if (visual != nullptr && !visual->isHidden() &&
        reachOf(actor, *visual).overlaps(visible.grown(overhangTiles)) &&
        (hiddenRooms == nullptr ||
         !hiddenRooms->hides(Box::standingAt(actor.position, actor.size)))) {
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
      if (look.wind) {
        drawWind(batch, *look.wind, actor.appearance, visual.bounds(), visible, seconds);
      }
      drawObject(batch, look, actor, visual.foot(), seconds);
    }
  });
}

void ActorPainter::drawBelts() const {
  forEachInSight([&](const ActorView& actor, const ActorVisual& visual) {
    if (const std::optional<BeltLook>& belt = objects.look(actor.identity.sprite).belt) {
      drawBelt(batch, *belt, actor.appearance, visual.bounds(), visible.grown(1.0F), seconds);
    }
  });
}

void ActorPainter::drawDials() const {
  Pen pen{batch};
  for (const ActorView& actor : view.actors) {
    if (const std::optional<float>& timeLeft = actor.appearance.fixture.timeLeft) {
      drawSwitchDial(pen, Box::standingAt(actor.position, actor.size), *timeLeft,
                     belowHud(visible));
    }
  }
}

void ActorPainter::drawFigures() const {
  using enum FigureLayer;
  for (const FigureLayer layer : {Statues, Others, Attackers, Hero}) {
    forEachInSight([&](const ActorView& actor, const ActorVisual& visual) {
      if (!actor.identity.figure.empty() && figureLayerOf(actor, view) == layer) {
        drawFigure(actor, visual);
      }
    });
  }
}

void ActorPainter::drawFigure(const ActorView& actor, const ActorVisual& visual) const {
  trappings.drawBehind(batch, actor, visual, seconds);
  const ClipChoice& overlay = actor.appearance.overlay;
  if (const std::optional<Streak> streak = effects.streakOf(actor.appearance)) {
    Pen pen{batch};
    drawStreak(pen, *streak, visual.foot(), actor.facing, overlay.progress.value_or(1.0F));
  }
  visual.draw(batch, actor, comfort);
}

void ActorPainter::drawWarnings(bool inFront) const {
  Pen pen{batch};
  for (const ActorView& actor : view.actors) {
    for (const Warning& warning : actor.appearance.warnings) {
      // A gaze's cone is not cut off at the floor, so the floor must cover it.
      if ((warning.shape != Warning::Shape::Gaze) != inFront) {
        continue;
      }
      const ObjectLook& look = objects.look(actor.identity.sprite);
      if (look.hazard) {
        drawHazardWarning(pen, warning);
      } else if (warning.striking) {
        drawStrikeFrom(pen, warning, actor.facing, actor.position,
                       comfort.flashes ? seconds : 0.0F);
      } else {
        drawWindUpFrom(pen, warning, actor.facing, actor.position, seconds);
      }
      if (look.cloud && warning.shape == Warning::Shape::Bolt) {
        drawStormCloud(batch, *look.cloud, warning);
      }
    }
  }
}

void ActorPainter::drawPlanOfBoss() const {
  forEachInSight([&](const ActorView& actor, const ActorVisual& visual) {
    const Appearance& appearance = actor.appearance;
    // Its speech goes in the same place.
    if (view.boss && view.boss->id == actor.id && appearance.speech.empty() &&
        appearance.health > 0) {
      drawPlanOfThoughts(batch, objects, appearance.plan, !appearance.thought.empty(),
                         visual.overhead(), belowHud(visible).grown(-0.2F));
    }
  });
}

void ActorPainter::drawBehindTerrain() const {
  drawObjects(false);
  forEachInSight([&](const ActorView& actor, const ActorVisual& visual) {
    if (view.boss && view.boss->id == actor.id) {
      Pen pen{batch};
      drawBossAura(pen, *view.boss, actor, visual.foot(), seconds);
    }
  });
  drawWarnings(false);
}

void ActorPainter::drawBeforeTerrain() const {
  drawBelts();
  cast.drawSherds(batch);
  drawPlanOfBoss();
  drawFigures();
  drawWarnings(true);
  drawObjects(true);
}

void ActorPainter::drawMarks() const {
  drawDials();
  forEachInSight([&](const ActorView& actor, const ActorVisual& visual) {
    const Appearance& appearance = actor.appearance;
    const bool isHero = actor.id == view.hero.id;
    const bool isBoss = view.boss && view.boss->id == actor.id;
    if (!actor.identity.figure.empty()) {
      trappings.drawAbove(batch, actor, visual, !isHero && !isBoss, seconds);
    }
    if (isHero) {
      trappings.drawGuardStrain(batch, actor, visual, view.hero.guardStrain);
    } else if (!isBoss && !appearance.thought.empty()) {
      drawThought(batch, objects.look(appearance.thought), visual.overhead(), actor.facing,
                  seconds);
    }
  });
}

}  // namespace anabasis
