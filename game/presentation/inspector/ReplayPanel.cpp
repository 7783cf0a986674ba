#include <fmt/format.h>

#include "presentation/inspector/Panels.hpp"
#include "presentation/inspector/Widgets.hpp"

namespace anabasis::inspector {
namespace {

void drawComparedRow(std::string_view what, const std::string& before, const std::string& after) {
  ImGui::TableNextColumn();
  label(what, tint::ash);
  ImGui::TableNextColumn();
  label(before);
  ImGui::TableNextColumn();
  label(after == before ? after : after + " ◀", after == before ? tint::ivory : tint::gold);
}

void drawComparison(const Workbench::Comparison& comparison) {
  heading("The same input, before and after");
  if (!beginColumns("comparison", {0, 80, 90})) {
    return;
  }
  for (const std::string_view title : {" ", "Before", "After"}) {
    ImGui::TableNextColumn();
    label(title, tint::clay);
  }
  const auto row = [&comparison](std::string_view what, int Scorecard::*figure) {
    drawComparedRow(what, std::to_string(comparison.before.*figure),
                    std::to_string(comparison.after.*figure));
  };
  row("Damage to the hero", &Scorecard::damageTaken);
  row("His deaths", &Scorecard::deaths);
  row("Foes killed", &Scorecard::foesKilled);
  row("Attacks on him", &Scorecard::attacksFaced);
  row("Tokens stolen", &Scorecard::thefts);
  drawComparedRow("Length", clockTime(comparison.before.ticks), clockTime(comparison.after.ticks));
  ImGui::EndTable();
}

}  // namespace

void drawReplay(const Session& session) {
  say("Plays the recorded input and your spawns again, from the start of the level, against the "
      "newest rules.",
      tint::ash);
  if (ImGui::Button("Replay with changes (F9)")) {
    session.replayWithChanges();
  }
  if (const auto& comparison = session.bench.comparison()) {
    drawComparison(*comparison);
  }
}

}  // namespace anabasis::inspector
