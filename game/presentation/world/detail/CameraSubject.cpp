#include "presentation/world/detail/CameraSubject.hpp"

#include <algorithm>
#include <vector>

#include "presentation/world/detail/Joined.hpp"

namespace anabasis {
namespace {

/// A box round the middles of all who are attacking.
std::optional<Box> boxOfAttackers(const View& view) {
  std::optional<Box> box;
  for (const ActorView& actor : view.actors) {
    if (actor.appearance.mark) {
      const Vec2 middle = Box::standingAt(actor.position, actor.size).centre();
      box = joined(box.value_or(Box{middle, middle}), {middle, middle});
    }
  }
  return box;
}

std::vector<Box> boxesOfFoes(const View& view) {
  std::vector<Box> boxes;
  for (const ActorView& actor : view.actors) {
    if (actor.id != view.hero.id && !actor.identity.figure.empty() && actor.appearance.health > 0) {
      boxes.push_back(Box::standingAt(actor.position, actor.size));
    }
  }
  return boxes;
}

/// The room to frame. With no gates, a fight can spill out of its box as far as the walls.
std::optional<Box> roomOfFight(const View& view, const TileMap& map) {
  if (!view.arena) {
    return std::nullopt;
  }
  Box room = *view.arena;
  if (std::ranges::any_of(view.actors, [&](const ActorView& actor) {
        return actor.appearance.fixture.gate &&
               Box::standingAt(actor.position, actor.size).overlaps(room);
      })) {
    return room;
  }
  // It looks over a step of one tile.
  const auto isOpen = [&, y = room.min.y + 1.5F](float x) {
    return map.bounds().contains({x, y}) && map.at(Vec2{x, y}) != Tile::Solid;
  };
  while (isOpen(room.min.x - 0.5F)) {
    room.min.x -= 1.0F;
  }
  while (isOpen(room.max.x + 0.5F)) {
    room.max.x += 1.0F;
  }
  return room;
}

}  // namespace

std::optional<Camera::Subject> cameraSubjectIn(const View& view, const ActorVisuals& visuals,
                                               const Level& level, const TerrainShape& terrain) {
  const ActorView* hero = view.find(view.hero.id);
  const ActorVisual* visual = visuals.find(view.hero.id);
  if (hero == nullptr || visual == nullptr) {
    return std::nullopt;
  }
  Camera::Subject subject{visual->bounds().centre(),
                          view.hero.grounded || hero->appearance.pose.clip == "climb"};
  if (const ActorVisual* other =
          view.rangeTrial ? visuals.find(view.rangeTrial->subject) : nullptr) {
    subject.companion = other->foot();
  } else if (const ActorVisual* rival = view.boss ? visuals.find(view.boss->id) : nullptr) {
    subject.rival = rival->foot();
  }
  subject.arena = roomOfFight(view, level.map);
  subject.attackers = boxOfAttackers(view);
  subject.gliding = view.hero.move.gliding;
  // A range trial's labels stand in the rock under the floor.
  if (!view.rangeTrial) {
    const bool isInRoom = view.room && *view.room < level.rooms.size();
    subject.frame = {isInRoom ? std::optional{level.rooms[*view.room].box} : std::nullopt,
                     CameraFrame::clearingAround(subject.centre, terrain, boxesOfFoes(view))};
  }
  return subject;
}

}  // namespace anabasis
