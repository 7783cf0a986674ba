#include "presentation/inspector/Dashboard.hpp"

#include <array>

#include "presentation/inspector/Panels.hpp"
#include "presentation/inspector/StagePointer.hpp"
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
  drawViewBar(session);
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

void Dashboard::drawStage(const Session& session, const Panes& panes, Vec2 centre,
                          float zoom) const {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{});
  beginPane("stage", panes.stage, ImGuiWindowFlags_NoBackground);
  ImGui::PopStyleVar();
  const DebugDraw debugDraw{{panes.stage, centre, zoom}};
  const EntityId pointed = followPointer(session, debugDraw);
  const sf::FloatRect& stage = panes.stage;
  const float hud = session.choices.vantage ? 0.0F : hudHeight * stage.height / stageHeight;
  ImGui::PushClipRect({stage.left, stage.top + hud}, {rightOf(stage), bottomOf(stage)}, true);
  if (session.choices.vantage) {
    drawLandmarks(session, debugDraw);
  }
  drawWorldMarks(session, debugDraw, pointed);
  ImGui::PopClipRect();
  if (session.choices.overlays.sentences) {
    drawCaptions(session, debugDraw.lens(), pointed);
  }
  ImGui::End();
}

}  // namespace anabasis::inspector
