#include <algorithm>

#include <fmt/format.h>

#include "presentation/inspector/Panels.hpp"
#include "presentation/inspector/Widgets.hpp"
#include "world/inspection/Explanation.hpp"

namespace anabasis::inspector {
namespace {

/// Caps the list of creatures in a crowded level.
constexpr std::size_t mostListed = 40;

/// The nearest to the hero, by id, so that the list keeps still.
std::vector<const Entity*> listedCreatures(const Simulation& simulation) {
  constexpr float nearTiles = 40.0F;
  std::vector<const Entity*> all = inspection::creatures(simulation);
  const Vec2 hero = simulation.scene().hero()->position();
  std::erase_if(all,
                [hero](const Entity* one) { return distance(one->position(), hero) > nearTiles; });
  std::ranges::sort(all, {}, [hero](const Entity* one) { return distance(one->position(), hero); });
  all.resize(std::min(all.size(), mostListed));
  std::ranges::sort(all, {}, [](const Entity* one) { return one->label().text(); });
  return all;
}

void drawRoll(const Session& session) {
  const std::vector<const Entity*> creatures = listedCreatures(session.bench.simulation());
  say(creatures.empty() ? "Nobody is near the hero. Walk on, or spawn somebody."
                        : "Click a creature, here or in the picture.",
      tint::ash);
  const float line = ImGui::GetTextLineHeight();
  for (const Entity* creature : creatures) {
    const std::string name = onOneLine(creature->label().text());
    const std::string sentence = unbroken(inspection::explain(*creature));
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    // While the sentences change, a row's height is fixed, or it would slide from under the
    // pointer.
    const float whole = line + ImGui::CalcTextSize(sentence.c_str(), nullptr, false, width).y;
    const bool keepsStill = session.choices.transport.paused || session.hasEnded;
    const float height = keepsStill ? std::max(whole, 3 * line) : 3 * line;
    if (ImGui::Selectable(("##" + std::to_string(creature->label().hash())).c_str(), false, 0,
                          {0.0F, height})) {
      session.choices.selected = creature->label();
    }
    if (whole > height) {
      hint(sentence);
    }
    const ImVec4 clip{at.x, at.y, at.x + width, at.y + height};
    ImDrawList& ink = *ImGui::GetWindowDrawList();
    ink.AddText(at, creature->appearance().holdsToken ? tint::gold : tint::clay, name.c_str());
    ink.AddText(nullptr, 0.0F, {at.x, at.y + line}, tint::ivory, sentence.c_str(), nullptr, width,
                &clip);
  }
}

void drawSentenceCard(const std::string& sentence) {
  ImGui::PushStyleColor(ImGuiCol_ChildBg, tint::soot);
  ImGui::BeginChild("sentence", {0.0F, 3 * ImGui::GetTextLineHeight() + scaled(17)}, true);
  say(sentence + ".");
  ImGui::EndChild();
  ImGui::PopStyleColor();
}

void drawTasks(const std::vector<inspection::TaskReport>& tasks) {
  if (!section("Tasks: the highest priority runs", "tasks") ||
      !beginColumns("tasks", {104, 22, 0})) {
    return;
  }
  for (const inspection::TaskReport& task : tasks) {
    const ImU32 colour = task.priority < 0 ? tint::ash : tint::ivory;
    ImGui::TableNextColumn();
    if (task.isRunning) {
      ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0, tint::umber);
    }
    label(task.name.text(), task.isRunning ? tint::gold : colour);
    ImGui::TableNextColumn();
    label(std::to_string(task.priority), task.isRunning ? tint::gold : colour);
    ImGui::TableNextColumn();
    say(task.isRunning ? "◀ wins" : task.why, task.isRunning ? tint::gold : tint::ash);
  }
  ImGui::EndTable();
}

void drawAttackMeter(const inspection::AttackReport& attack) {
  if (attack.phase != AttackPhase::Idle) {
    meter(fractionOf(attack.ticksInPhase, attack.phaseLasts), tint::red,
          fmt::format(
              "{}{}", inspection::nameOf(attack.phase),
              attack.isAimLocked && attack.phase == AttackPhase::Windup ? ", aim locked" : ""));
  } else if (attack.cooldownLeft > 0) {
    meter(fractionOf(attack.cooldownLeft, attack.cooldown), tint::slate,
          fmt::format("cooldown {:.1f} s", toSeconds(attack.cooldownLeft)));
  } else {
    meter(0.0F, tint::umber, attack.why.empty() ? "ready" : "ready, but held back");
  }
  if (!attack.why.empty()) {
    hint(attack.why);
  }
}

void drawAttacks(const std::vector<inspection::AttackReport>& attacks) {
  if (!section("Attacks", "attacks") || !beginColumns("attacks", {74, 118, 0})) {
    return;
  }
  for (const inspection::AttackReport& attack : attacks) {
    ImGui::TableNextColumn();
    label(attack.name.text());
    ImGui::TableNextColumn();
    label(fmt::format("{}, {:g} tiles", shortTag(attack.tag), attack.range), tint::ash);
    ImGui::TableNextColumn();
    drawAttackMeter(attack);
  }
  ImGui::EndTable();
}

void drawMind(const inspection::CreatureReport& report) {
  if (!report.state.empty()) {
    drawFacts("State", report.state);
  }
  if (!report.attacks.empty()) {
    drawAttacks(report.attacks);
  }
  drawTasks(report.tasks);
  if (report.tree) {
    drawTree(*report.tree);
  }
  if (report.plan) {
    drawPlan(*report.plan);
  }
}

}  // namespace

void drawCreatures(const Session& session, const std::vector<tuning::Holder>& holders) {
  if (session.choices.selected.empty()) {
    drawRoll(session);
    return;
  }
  const Entity* creature = session.selected();
  const auto report = creature != nullptr
                          ? inspection::inspect(session.bench.simulation(), creature->id())
                          : std::nullopt;
  const bool back = ImGui::Button("◀ All");
  ImGui::SameLine();
  label(session.choices.selected.text(), tint::gold);
  session.choices.selected = back ? Name{} : session.choices.selected;
  if (!report) {
    say("It is not in the level at this tick. Scrub back to see it again.", tint::ash);
    return;
  }
  ImGui::SameLine();
  label(fmt::format(
            "{}/{} health{}", report->health, report->maxHealth,
            report->distanceToHero ? fmt::format(", {:.1f} tiles", *report->distanceToHero) : ""),
        tint::ash);
  drawSentenceCard(report->sentence);
  if (const tuning::Holder* holder = tuning::findHolder(holders, creature->identity())) {
    fieldLabel("Token priority", 120);
    drawHolderPriority(session, *holder);
  }
  ImGui::BeginChild("mind");
  drawMind(*report);
  ImGui::EndChild();
}

}  // namespace anabasis::inspector
