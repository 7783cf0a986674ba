#include "presentation/inspector/SpawnPanel.hpp"

#include "presentation/inspector/Widgets.hpp"

namespace anabasis::inspector {

void SpawnPanel::draw(const Session& session) {
  const std::shared_ptr<const LoadedContent> loaded = session.newest();
  say("Pick a kind, then click in the picture.", tint::ash);
  int column = 0;
  for (const Definition* creature : tuning::creaturesOf(*loaded)) {
    const std::string kind{creature->identity.kind.text()};
    if (column++ % 3 != 0) {
      ImGui::SameLine();
    }
    if (nameToggle(column, kind, kind == session.choices.spawning, 122)) {
      session.choices.spawning = kind == session.choices.spawning ? "" : kind;
    }
  }
  drawNewKind(session, *loaded);
}

void SpawnPanel::drawNewKind(const Session& session, const LoadedContent& loaded) {
  heading("A new kind");
  fieldLabel("Name", 90);
  ImGui::SetNextItemWidth(-1.0F);
  ImGui::InputTextWithHint("##name", "in lower case", name_.data(), name_.size());
  fieldLabel("Heir of", 90);
  ImGui::SetNextItemWidth(-1.0F);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  if (ImGui::BeginCombo("##parent", parent_.empty() ? "choose a kind" : "",
                        ImGuiComboFlags_HeightLarge)) {
    int row = 0;
    for (const Definition* creature : tuning::creaturesOf(loaded)) {
      const std::string kind{creature->identity.kind.text()};
      const ImVec2 at = ImGui::GetCursorScreenPos();
      ImGui::PushID(row++);
      parent_ = ImGui::Selectable("", kind == parent_) ? kind : parent_;
      ImGui::PopID();
      overlayName(at, kind);
    }
    ImGui::EndCombo();
  }
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  ImGui::GetWindowDrawList()->AddText({corner.x + padding.x, corner.y + padding.y}, tint::ivory,
                                      onOneLine(parent_).c_str());
  const auto parent = loaded.content->definitions().find(parent_);
  ImGui::BeginDisabled(parent == loaded.content->definitions().end() || name_.front() == '\0');
  if (ImGui::Button("Create its file") &&
      session.live.createDerivedKind(name_.data(), *parent->second, session.bench)) {
    session.choices.spawning = name_.data();
    name_ = {};
  }
  ImGui::EndDisabled();
}

}  // namespace anabasis::inspector
