#include "world/inspection/Navigation.hpp"

#include "components/navigation/NavigatorComponent.hpp"

namespace anabasis::inspection {
namespace {

const NavGraph* graphFor(const Scene& scene, EntityId creature) {
  const NavGraph* graph = nullptr;
  scene.forEach<NavigatorComponent>([&](const NavigatorComponent& navigator) {
    if (graph == nullptr || navigator.entity().id() == creature) {
      graph = &navigator.graph();
    }
  });
  return graph;
}

}  // namespace

GraphShape navigationGraph(const Simulation& simulation, EntityId creature, const Box& area) {
  GraphShape shape;
  const NavGraph* graph = graphFor(simulation.scene(), creature);
  if (graph == nullptr) {
    return shape;
  }
  for (NodeId node = 0; node < graph->nodeCount(); ++node) {
    const Vec2 foot = graph->footOf(node);
    if (!area.contains(foot)) {
      continue;
    }
    shape.nodes.push_back(foot);
    // Finding more links here would change what a later search finds.
    for (const Link& link : graph->linksFoundFrom(node)) {
      if (link.kind != LinkKind::Walk) {
        shape.links.push_back({link.kind, pathOf(link.arc)});
      } else if (link.to > link.from) {
        shape.links.push_back({link.kind, {foot, graph->footOf(link.to)}});
      }
    }
  }
  return shape;
}

std::vector<Vec2> pathOf(const Arc& arc) {
  constexpr Ticks ticksApart = 3;
  std::vector<Vec2> points;
  for (Ticks tick = 0; tick < arc.duration(); tick += ticksApart) {
    points.push_back(arc.footAt(tick));
  }
  points.push_back(arc.to);
  return points;
}

}  // namespace anabasis::inspection
