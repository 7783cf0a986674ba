#include "presentation/inspector/StagePointer.hpp"

#include <algorithm>
#include <cmath>

#include "presentation/inspector/Theme.hpp"
#include "world/inspection/CreatureReport.hpp"

namespace anabasis::inspector {
namespace {

constexpr float zoomPerNotch = 1.25F;

void drawBodyToBe(const DebugDraw& debugDraw, Vec2 point, std::optional<Vec2> room, Vec2 size,
                  const std::string& name) {
  const ImU32 colour = room ? tint::olive : tint::scarlet;
  const Box body = Box::standingAt(room.value_or(point), size);
  debugDraw.box(body, colour, 0.3F);
  debugDraw.tag({point.x, body.max.y + scaled(15) / debugDraw.lens().tile()},
                room ? name : "no room", colour);
}

void offerToSpawn(const Session& session, const DebugDraw& debugDraw, Vec2 foot, bool isClicked) {
  const std::shared_ptr<const LoadedContent> loaded = session.newest();
  const auto kind = loaded->content->definitions().find(session.choices.spawning);
  if (kind == loaded->content->definitions().end()) {
    session.choices.spawning.clear();
    return;
  }
  drawBodyToBe(debugDraw, foot, roomAtOrAbove(foot, *kind->second, loaded->level.map),
               kind->second->size, kind->first);
  if (isClicked) {
    session.choices.selected =
        session.bench.spawn(*kind->second, foot).value_or(session.choices.selected);
  }
}

void offerToPutHero(const Session& session, const DebugDraw& debugDraw, Vec2 point,
                    bool isClicked) {
  const Simulation& simulation = session.bench.simulation();
  drawBodyToBe(debugDraw, point, roomForHeroAt(point, simulation),
               simulation.scene().hero()->size(), "hero");
  if (isClicked) {
    session.putHero(point);
  }
}

EntityId offerToSelect(const Session& session, const Lens& lens, Vec2 point, bool isClicked) {
  const Simulation& simulation = session.bench.simulation();
  const float slack = std::max(0.5F, scaled(8) / lens.tile());
  const Entity* creature =
      simulation.scene().find(inspection::creatureNear(simulation, point, slack));
  if (isClicked) {
    session.choices.selected = creature != nullptr ? creature->label() : Name{};
    session.choices.tab = creature != nullptr ? Tab::Creatures : session.choices.tab;
  }
  return creature != nullptr ? creature->id() : EntityId{};
}

/// Whether the latest press of the left button has moved too far to be a click.
bool pressIsADrag() {
  const ImGuiIO& io = ImGui::GetIO();
  return io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] >=
         io.MouseDragThreshold * io.MouseDragThreshold;
}

/// Keeps the point that was grabbed under the pointer.
void dragPicture(const Session& session, const Lens& lens) {
  const ImVec2 moved = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0.0F);
  ImGui::ResetMouseDragDelta(ImGuiMouseButton_Left);
  session.choices.vantage = Vantage{lens.centre, lens.zoom}.movedBy(
      Vec2{-moved.x, moved.y} * (1 / lens.tile()), session.bench.simulation().level().map.bounds());
}

}  // namespace

EntityId followPointer(const Session& session, const DebugDraw& debugDraw) {
  const Lens& lens = debugDraw.lens();
  Choices& choices = session.choices;
  const bool isReleased = ImGui::InvisibleButton("picture", {lens.stage.width, lens.stage.height});
  if (ImGui::IsItemActive() && pressIsADrag()) {
    dragPicture(session, lens);
  }
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) {
    choices.pointer.reset();
    return {};
  }
  const ImGuiIO& io = ImGui::GetIO();
  const Vec2 point = lens.pointAt(io.MousePos);
  choices.pointer = point;
  if (io.MouseDelta.x != 0.0F || io.MouseDelta.y != 0.0F) {
    choices.refusal.clear();
  }
  if (io.MouseWheel != 0.0F) {
    choices.vantage = choices.vantage.value_or(Vantage{lens.centre, lens.zoom})
                          .zoomedBy(std::pow(zoomPerNotch, io.MouseWheel), point,
                                    session.bench.simulation().level().map.bounds());
  }
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
    choices.spawning.clear();
    choices.isPuttingHero = false;
  }
  const bool isClicked = isReleased && !pressIsADrag();
  if (!choices.spawning.empty()) {
    choices.isPuttingHero = false;
    offerToSpawn(session, debugDraw, point, isClicked);
  } else if (choices.isPuttingHero) {
    offerToPutHero(session, debugDraw, point, isClicked);
  } else {
    return offerToSelect(session, lens, point, isClicked);
  }
  return {};
}

}  // namespace anabasis::inspector
