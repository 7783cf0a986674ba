#include "presentation/inspector/WorldMarks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <fmt/format.h>

#include "presentation/inspector/Widgets.hpp"
#include "world/inspection/Geometry.hpp"
#include "world/inspection/Navigation.hpp"

namespace anabasis::inspector {
namespace {

void markRanges(const inspection::CreatureGeometry& creature, Vec2 hero,
                const DebugDraw& debugDraw) {
  const float side = hero.x < creature.foot.x ? 1.0F : -1.0F;
  std::vector<Box> names;
  for (const inspection::Range& range : creature.ranges) {
    const ImU32 colour = range.kind == inspection::Range::Kind::Attack ? tint::ivory : tint::sky;
    debugDraw.circle(creature.foot, range.radius, colour, range.holdsHero);
    const std::string name = fmt::format("{} {:g}", range.name.text(), range.radius);
    const Vec2 half = debugDraw.halfRoomForTag(name);
    // A name goes under the floor, where it hides nobody, in the first place that is free.
    for (const Vec2 place :
         {Vec2{side, 1}, {side, 2}, {-side, 1}, {-side, 2}, {side, 3}, {-side, 3}}) {
      const float depth = place.y * half.y * 2.1F;
      const float across = std::sqrt(std::max(range.radius * range.radius - depth * depth, 0.0F));
      const Box box = Box::around(creature.foot + Vec2{place.x * across, -depth}, half);
      const Box visible = debugDraw.lens().visible();
      if (visible.contains(box.min) && visible.contains(box.max) &&
          std::ranges::none_of(names, [&](const Box& other) { return other.overlaps(box); })) {
        debugDraw.tag(names.emplace_back(box).centre(), name, colour);
        break;
      }
    }
  }
}

void markSight(const inspection::Ray& sight, const DebugDraw& debugDraw) {
  debugDraw.line(sight.from, sight.hit.value_or(sight.to), tint::olive, 1.0F);
  if (sight.hit) {
    debugDraw.dashes(*sight.hit, sight.to, tint::scarlet);
    debugDraw.cross(*sight.hit, tint::scarlet);
  }
}

void markFeeler(const inspection::Ray& ray, bool wantsToHit, const DebugDraw& debugDraw) {
  const bool isContent = ray.hit.has_value() == wantsToHit;
  debugDraw.line(ray.from, ray.hit.value_or(ray.to), isContent ? tint::olive : tint::scarlet);
  if (!isContent) {
    debugDraw.cross(ray.hit.value_or(ray.to), tint::scarlet);
  }
}

void markCreature(const inspection::CreatureGeometry& creature, const Overlays& overlays,
                  bool hasFocus, const DebugDraw& debugDraw) {
  if (overlays.sight && hasFocus && creature.sight) {
    markSight(*creature.sight, debugDraw);
  }
  if (overlays.ledges) {
    markFeeler(creature.wallRay, false, debugDraw);
    if (creature.ledgeRay) {
      markFeeler(*creature.ledgeRay, true, debugDraw);
    }
  }
  if (overlays.routes && creature.route.size() > 1) {
    debugDraw.path(creature.route, tint::sky, 3.0F);
    debugDraw.dot(creature.route.back(), tint::sky, 4.0F);
  }
  if (overlays.routes && creature.unreachableGoal) {
    debugDraw.dashes(creature.foot, *creature.unreachableGoal, tint::sky);
    debugDraw.tag(*creature.unreachableGoal + Vec2{0.0F, -0.5F}, "no route", tint::sky);
  }
}

void markAttackArea(const Warning& area, const DebugDraw& debugDraw) {
  const float fill = area.striking ? 0.5F : 0.15F;
  const Vec2 half{area.width / 2, 0.0F};
  switch (area.shape) {
    case Warning::Shape::Blow:
      return debugDraw.box(Box::spanning(area.from, area.to), tint::scarlet, fill);
    case Warning::Shape::Bolt:
      return debugDraw.box(Box::spanning(area.from - half, area.to + half), tint::scarlet, fill);
    case Warning::Shape::Mark:
      return debugDraw.circle(area.to, half.x, tint::scarlet, true);
    case Warning::Shape::Gaze: {
      const Vec2 along = normalized(area.to - area.from);
      const Vec2 across = Vec2{-along.y, along.x} * half.x;
      return debugDraw.path(std::array{area.from, area.to + across, area.to - across, area.from},
                            tint::scarlet);
    }
    case Warning::Shape::Ground:
    case Warning::Shape::Path:
    case Warning::Shape::Shot:
    case Warning::Shape::Beam:
      return debugDraw.line(area.from, area.to, tint::scarlet, area.striking ? 4.0F : 1.5F);
  }
}

void markBoxes(const inspection::Geometry& shapes, const DebugDraw& debugDraw) {
  debugDraw.box(shapes.fairZone, tint::ash);
  debugDraw.tag({shapes.fairZone.min.x + 1.5F, shapes.fairZone.max.y}, "fair zone", tint::ash);
  for (const inspection::BodyBox& body : shapes.hurtBoxes) {
    debugDraw.box(body.box, tint::olive);
  }
  for (const inspection::BodyBox& body : shapes.hitBoxes) {
    debugDraw.box(body.box, tint::scarlet, 0.4F);
  }
  for (const inspection::AttackArea& area : shapes.attackAreas) {
    markAttackArea(area.shape, debugDraw);
  }
}

void markGraph(const inspection::GraphShape& graph, const DebugDraw& debugDraw) {
  constexpr std::array colours{tint::ivory, tint::sky, tint::ivory};
  for (const inspection::LinkShape& link : graph.links) {
    debugDraw.thread(link.points, colours.at(static_cast<std::size_t>(link.kind)));
  }
  for (const Vec2 node : graph.nodes) {
    debugDraw.dot(node, tint::ivory, 2.0F);
  }
}

}  // namespace

void drawWorldMarks(const Session& session, const DebugDraw& debugDraw, EntityId pointed) {
  const Simulation& simulation = session.bench.simulation();
  const Overlays& overlays = session.choices.overlays;
  const EntityId selected = session.selected() != nullptr ? session.selected()->id() : EntityId{};
  const Box area = debugDraw.lens().visible().grown(8.0F);
  const inspection::Geometry shapes = inspection::geometry(simulation, area);
  if (overlays.graph) {
    markGraph(inspection::navigationGraph(simulation, selected, area), debugDraw);
  }
  if (overlays.boxes) {
    markBoxes(shapes, debugDraw);
  }
  for (const inspection::CreatureGeometry& creature : shapes.creatures) {
    const bool isSingledOut = creature.id == selected || creature.id == pointed;
    markCreature(creature, overlays,
                 isSingledOut || (!selected && debugDraw.lens().visible().overlaps(creature.body)),
                 debugDraw);
    if (overlays.ranges && isSingledOut) {
      markRanges(creature, simulation.scene().hero()->position(), debugDraw);
    }
    if (isSingledOut) {
      debugDraw.box(creature.body.grown(0.15F), creature.id == selected ? tint::gold : tint::ivory);
    }
  }
  if (!overlays.tokens) {
    return;
  }
  for (const inspection::TokenLine& line : shapes.tokenLines) {
    const ImU32 colour = line.isLocked ? tint::scarlet : tint::gold;
    debugDraw.line(line.from, line.to, colour, line.isLocked ? 3.5F : 2.0F);
    debugDraw.dot(line.to, colour, 5.0F);
  }
}

}  // namespace anabasis::inspector
