#include <algorithm>

#include <fmt/format.h>

#include "content/trees/TreeShelf.hpp"
#include "presentation/inspector/Panels.hpp"
#include "presentation/inspector/Widgets.hpp"

namespace anabasis::inspector {
namespace {

void drawFileRow(const Session& session, const std::filesystem::path& file) {
  const ContentEditor& editor = session.live.editor();
  ImGui::PushID(file.string().c_str());
  if (editor.isUserFile(file)) {
    label("  yours", tint::olive);
  } else if (ImGui::SmallButton("Copy")) {
    session.live.copyToFolder(file);
  }
  ImGui::SameLine(scaled(62));
  label(file.string());
  ImGui::PopID();
}

void drawFolderRows(const Session& session, const std::string& folder, std::string_view extension) {
  if (ImGui::CollapsingHeader(folder.c_str())) {
    for (const std::string& name : session.newest()->content->files().namesIn(folder, extension)) {
      drawFileRow(session, fmt::format("{}/{}{}", folder, name, extension));
    }
  }
}

/// Paths below the working directory are shown as the user would type them.
std::string withShortPath(std::string message) {
  std::error_code unused;
  const std::string here = (std::filesystem::current_path(unused) / "").string();
  const std::size_t at = message.find(here);
  return here.size() > 2 && at == message.find(here.front()) && at != std::string::npos
             ? message.erase(at, here.size())
             : message;
}

std::string warningAbout(const Session& session) {
  return session.runSaves ? "Experiment: nothing is being saved" : "Experiment: no score counts";
}

/// A window that is as tall as its text, and takes no input. Call ImGui::End().
void beginCard(const char* id, ImVec2 anchor, ImVec2 pivot, float width) {
  ImGui::SetNextWindowPos(anchor, ImGuiCond_Always, pivot);
  ImGui::SetNextWindowSize({width, 0.0F});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, tint::red);
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleColor();
}

void drawEditButtons(const Session& session) {
  const std::size_t edits = session.live.editor().edits().size();
  ImGui::BeginDisabled(edits == 0);
  if (toggle("Save", edits > 0, 70)) {
    session.live.save();
  }
  hint("Writes the panels' edits to " + session.live.editor().folder().string());
  ImGui::SameLine();
  if (ImGui::Button("Discard")) {
    session.live.discardEdits(session.bench);
  }
  ImGui::EndDisabled();
  ImGui::SameLine();
  if (!session.live.isAheadOf(session.bench)) {
    label(edits == 0 ? "No unsaved edits" : fmt::format("Unsaved edits: {}", edits),
          edits == 0 ? tint::ash : tint::gold);
  } else if (toggle("Load my changes", true)) {
    session.live.reload(session.bench);
  }
}

}  // namespace

void drawFiles(const Session& session) {
  const std::string folder = session.live.editor().folder().string();
  say("Save a file in this folder with any text editor, and it takes effect at once.", tint::ash);
  say(folder, tint::gold);
  if (ImGui::Button("Copy the path")) {
    ImGui::SetClipboardText(folder.c_str());
  }
  ImGui::SameLine();
  if (ImGui::Button("Reload now")) {
    session.live.reload(session.bench);
  }
  heading("Copy a file there to edit it");
  drawFileRow(session, session.live.editor().levelFile());
  drawFolderRows(session, "creatures", ".json");
  drawFolderRows(session, "behaviors", treeExtension);
  drawFolderRows(session, "tokens", ".json");
}

void drawStatus(const Session& session) {
  ImGui::Separator();
  drawEditButtons(session);
  ImGui::AlignTextToFramePadding();
  if (session.bench.isExperiment()) {
    label(warningAbout(session), tint::scarlet);
    ImGui::SameLine(ImGui::GetWindowWidth() - scaled(128));
    if (ImGui::Button("Back to the run", {-1.0F, 0.0F})) {
      session.bench.returnToTheRun();
    }
    hint(
        "Drops the experiment, but none of your files or edits. The real run goes on from where "
        "you left it.");
  } else {
    label("The real run. Any change starts an experiment.", tint::ash);
  }
  say(withShortPath(session.live.status()), tint::olive);
}

void drawFaults(const Session& session, const sf::FloatRect& stage) {
  constexpr std::size_t mostShown = 3;
  const std::vector<std::string>& faults = session.live.faults();
  if (faults.empty()) {
    return;
  }
  beginCard("faults", {stage.left, stage.top + stage.height}, {0.0F, 1.0F}, stage.width);
  label("That did not work. The old rules still run.", tint::gold);
  for (std::size_t index = 0; index < std::min(faults.size(), mostShown); ++index) {
    say(withShortPath(faults[index]));
  }
  if (faults.size() > mostShown) {
    label(fmt::format("and {} more", faults.size() - mostShown));
  }
  ImGui::End();
}

void drawExperimentNotice(const Session& session, const sf::FloatRect& stage) {
  beginCard("notice", {stage.left, stage.top + stage.height}, {0.0F, 1.0F}, 0.0F);
  label(warningAbout(session) + ". F1 leads back to the real run.");
  ImGui::End();
}

}  // namespace anabasis::inspector
