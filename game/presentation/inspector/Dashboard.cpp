#include "presentation/inspector/Dashboard.hpp"

#include <array>

#include "presentation/inspector/Panels.hpp"
#include "presentation/inspector/Widgets.hpp"
#include "presentation/inspector/WorldMarks.hpp"
#include "presentation/ui/widgets/Layout.hpp"

namespace anabasis::inspector {
namespace {

constexpr std::array tabNames{"Creatures", "Tokens", "Spawn", "Files", "Replay"};

void drawTabs(Choices& choices) {
  for (std::size_t index = 0; index < tabNames.size(); ++index) {
    const auto tab = static_cast<Tab>(index);
    if (index > 0) {
      ImGui::SameLine(0.0F, scaled(3));
    }
    if (toggle(tabNames.at(index), choices.tab == tab, index == 0 ? 88 : 70)) {
      choices.tab = tab;
    }
  }
  ImGui::Separator();
  if (choices.tab != Tab::Spawn) {
    choices.spawning.clear();
  }
}

void offerToSpawn(const Session& session, const DebugDraw& debugDraw, Vec2 foot) {
  const std::shared_ptr<const LoadedContent> loaded = session.newest();
  const auto kind = loaded->content->definitions().find(session.choices.spawning);
  if (kind == loaded->content->definitions().end() ||
      ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
    session.choices.spawning.clear();
    return;
  }
  const std::optional<Vec2> room = roomAtOrAbove(foot, *kind->second, loaded->level.map);
  const ImU32 colour = room ? tint::olive : tint::scarlet;
  const Box body = Box::standingAt(room.value_or(foot), kind->second->size);
  debugDraw.box(body, colour, 0.3F);
  debugDraw.tag({foot.x, body.max.y + 0.5F}, room ? kind->first : "no room", colour);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    session.choices.selected =
        session.bench.spawn(*kind->second, foot).value_or(session.choices.selected);
  }
}

/// Returns the creature under the pointer.
EntityId offerToSelect(const Session& session, Vec2 point) {
  const Simulation& simulation = session.bench.simulation();
  const Entity* creature = simulation.scene().find(inspection::creatureAt(simulation, point));
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    session.choices.selected = creature != nullptr ? creature->label() : Name{};
    session.choices.tab = creature != nullptr ? Tab::Creatures : session.choices.tab;
  }
  return creature != nullptr ? creature->id() : EntityId{};
}

}  // namespace

void Dashboard::readSettings(const Session& session) {
  if (loaded_ == session.newest()) {
    return;
  }
  try {
    const Difficulty difficulty = session.bench.simulation().settings().difficulty;
    loaded_ = session.newest();
    pools_ = tuning::poolsOf(session.live.editor(), *loaded_, difficulty);
    holders_ = tuning::holdersOf(session.live.editor(), *loaded_);
  } catch (const DataError& error) {
    session.live.report(error);
  }
}

void Dashboard::drawPanels(const Session& session, const Panes& panes) {
  beginPane("dock", panes.dock);
  transport_.draw(session);
  drawTimeline(session);
  ImGui::End();

  readSettings(session);
  beginPane("sidebar", panes.sidebar);
  drawTabs(session.choices);
  ImGui::BeginChild(tabNames.at(static_cast<std::size_t>(session.choices.tab)));
  drawTab(session);
  ImGui::EndChild();
  ImGui::End();

  beginPane("status", panes.status);
  drawStatus(session);
  ImGui::End();
  drawFaults(session, panes.stage);
}

void Dashboard::drawTab(const Session& session) {
  switch (session.choices.tab) {
    case Tab::Creatures:
      return drawCreatures(session, holders_);
    case Tab::Tokens:
      return poolsPanel_.draw(session, pools_, holders_);
    case Tab::Spawn:
      return spawnPanel_.draw(session);
    case Tab::Files:
      return drawFiles(session);
    case Tab::Replay:
      return drawReplay(session);
  }
}

void Dashboard::drawStage(const Session& session, const Panes& panes, Vec2 centre) const {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{});
  beginPane("stage", panes.stage, ImGuiWindowFlags_NoBackground);
  ImGui::PopStyleVar();
  const DebugDraw debugDraw{{panes.stage, centre}};
  EntityId pointed;
  if (ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) {
    const Vec2 point = debugDraw.lens().pointAt(ImGui::GetMousePos());
    if (session.choices.spawning.empty()) {
      pointed = offerToSelect(session, point);
    } else {
      offerToSpawn(session, debugDraw, point);
    }
  }
  const sf::FloatRect& stage = panes.stage;
  ImGui::PushClipRect({stage.left, stage.top + hudHeight * stage.height / stageHeight},
                      {rightOf(stage), bottomOf(stage)}, true);
  drawWorldMarks(session, debugDraw, pointed);
  ImGui::PopClipRect();
  if (session.choices.overlays.sentences) {
    drawCaptions(session, debugDraw.lens(), pointed);
  }
  ImGui::End();
}

}  // namespace anabasis::inspector
