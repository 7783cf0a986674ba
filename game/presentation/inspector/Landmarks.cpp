#include <algorithm>
#include <vector>

#include "entities/Recolouring.hpp"
#include "presentation/inspector/Widgets.hpp"
#include "presentation/inspector/WorldMarks.hpp"
#include "world/inspection/CreatureReport.hpp"

namespace anabasis::inspector {
namespace {

/// Below this zoom a figure is hard to pick out.
constexpr float landmarkZoom = 0.3F;

void markRooms(const Level& level, const DebugDraw& debugDraw) {
  const Lens& lens = debugDraw.lens();
  std::vector<Box> names;
  for (const LevelRoom& room : level.rooms) {
    if (!room.box.overlaps(lens.visible())) {
      continue;
    }
    if (room.isHidden) {
      debugDraw.box(room.box, tint::sky);
    }
    const std::string name = onOneLine(room.id.text());
    const Vec2 half = debugDraw.halfRoomForTag(name);
    // Over the room's ceiling, where it hides nobody.
    const Box box = Box::around({room.box.centre().x, room.box.max.y + half.y}, half);
    if (lens.zoom < 2 * landmarkZoom && box.size().x <= room.box.size().x &&
        std::ranges::none_of(names, [&](const Box& other) { return other.overlaps(box); })) {
      debugDraw.tag(names.emplace_back(box).centre(), name, room.isHidden ? tint::sky : tint::ash);
    }
  }
}

void dotCreatures(const Simulation& simulation, const DebugDraw& debugDraw) {
  const Box visible = debugDraw.lens().visible();
  for (const Entity* creature : inspection::creatures(simulation)) {
    if (visible.contains(creature->centre())) {
      const Recolouring* own = creature->identity().colours.get();
      debugDraw.dot(creature->centre(),
                    own != nullptr && own->main ? tint::fromRgba(*own->main) : tint::scarlet, 2.5F);
    }
  }
  const Vec2 hero = simulation.scene().hero()->centre();
  debugDraw.dot(hero, tint::gold, 4.0F);
  debugDraw.tag(hero + Vec2{0.0F, scaled(17) / debugDraw.lens().tile()}, "hero", tint::gold);
}

}  // namespace

void drawLandmarks(const Session& session, const DebugDraw& debugDraw) {
  const Simulation& simulation = session.bench.simulation();
  markRooms(simulation.level(), debugDraw);
  if (debugDraw.lens().zoom < landmarkZoom) {
    dotCreatures(simulation, debugDraw);
  }
}

}  // namespace anabasis::inspector
