#include "ai/navigation/Barriers.hpp"

namespace anabasis {

bool Barriers::block(const Link& link) const {
  if (link.kind == LinkKind::Walk) {
    return blockWalk(graph_.footOf(link.from), graph_.footOf(link.to));
  }
  // Most arcs are nowhere near a barrier, and need not be traced.
  const Arc& arc = link.arc;
  const Mobility& mobility = graph_.mobility();
  Box around = Arc::sweep(arc.from, arc.to, mobility.size).grown(distance(arc.from, arc.brink));
  around.max.y += mobility.jumpHeight;
  if (!overlap(around)) {
    return false;
  }
  for (Ticks tick = 0; tick < arc.duration(); ++tick) {
    if (overlap(arc.sweepAt(tick, mobility.size))) {
      return true;
    }
  }
  return false;
}

bool Barriers::blockWalk(Vec2 from, Vec2 to) const {
  return overlap(Arc::sweep(from, to, graph_.mobility().size));
}

Foothold Barriers::beside(Foothold foothold) const {
  const Vec2 size = graph_.mobility().size;
  for (const Box& box : boxes_) {
    if (box.overlaps(Box::standingAt(foothold.foot, size))) {
      const float room = size.x / 2 + Mobility::margin;
      const float x = foothold.foot.x < box.centre().x ? box.min.x - room : box.max.x + room;
      foothold.foot = graph_.spans()[foothold.span].nearestTo(x);
    }
  }
  return foothold;
}

bool Barriers::overlap(const Box& body) const {
  return std::ranges::any_of(boxes_, [&](const Box& box) { return box.overlaps(body); });
}

}  // namespace anabasis
