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
    if (toggle(kind, kind == session.choices.spawning, 122)) {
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
  if (ImGui::BeginCombo("##parent", parent_.empty() ? "choose a kind" : parent_.c_str(),
                        ImGuiComboFlags_HeightLarge)) {
    for (const Definition* creature : tuning::creaturesOf(loaded)) {
      const std::string kind{creature->identity.kind.text()};
      parent_ = ImGui::Selectable(kind.c_str(), kind == parent_) ? kind : parent_;
    }
    ImGui::EndCombo();
  }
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
