#pragma once

#include "presentation/scenery/HiddenRooms.hpp"
#include "presentation/world/ActorVisuals.hpp"
#include "presentation/world/ObjectCatalogue.hpp"
#include "presentation/world/StatusIcons.hpp"

namespace anabasis {

/// Puts one frame's actors in order from back to front. It lasts for that frame.
struct ActorPainter {
  SpriteBatch& batch;
  ActorVisuals& cast;
  const ObjectCatalogue& objects;
  const StatusIcons& trappings;
  const EffectBook& effects;
  const View& view;
  Box visible;
  ComfortOptions comfort;
  float seconds = 0.0F;
  /// What they hide is not drawn, or its glow would show through the rock.
  const HiddenRooms* hiddenRooms = nullptr;

  /// Draws fixtures, and whatever else the terrain overlaps.
  void drawBehindTerrain() const;
  /// Draws figures, warnings, pickups and projectiles.
  void drawBeforeTerrain() const;
  /// Draws the status icons over heads, which nothing may hide.
  void drawMarks() const;

 private:
  template <class Draw>
  void forEachInSight(Draw draw) const;
  void drawObjects(bool inFront) const;
  void drawBelts() const;
  void drawDials() const;
  void drawFigures() const;
  void drawPlanOfBoss() const;
  void drawFigure(const ActorView& actor, const ActorVisual& visual) const;
  void drawWarnings(bool inFront) const;
};

}  // namespace anabasis
