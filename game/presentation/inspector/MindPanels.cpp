#include <fmt/format.h>

#include "presentation/inspector/Panels.hpp"
#include "presentation/inspector/Widgets.hpp"
#include "world/inspection/Wording.hpp"

namespace anabasis::inspector {
namespace {

ImU32 tintOfResult(NodeResult result) {
  switch (result) {
    case NodeResult::NotTicked:
      return tint::withOpacity(tint::ash, 0.75F);
    case NodeResult::Running:
      return tint::gold;
    case NodeResult::Succeeded:
      return tint::olive;
    case NodeResult::Stopped:
      return tint::sky;
    default:
      return tint::scarlet;
  }
}

void drawVerdict(const std::string& test, std::optional<bool> holds) {
  if (!holds) {
    say("· " + test, tintOfResult(NodeResult::NotTicked));
  } else {
    say((*holds ? "✓ " : "✗ ") + test, *holds ? tint::olive : tint::scarlet);
  }
}

/// This tick's result, or else the last and its age. It goes beside the node's name if it fits.
void drawResult(const inspection::NodeReport& node) {
  const bool isOld = node.result == NodeResult::NotTicked;
  const NodeResult result = isOld ? node.lastResult : node.result;
  if (result == NodeResult::NotTicked) {
    return;
  }
  const std::string text =
      fmt::format("{}{}", inspection::nameOf(result),
                  isOld ? fmt::format(" {} ago", inspection::formatTime(node.age)) : "");
  const float edge = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  if (ImGui::GetItemRectMax().x + scaled(8) + ImGui::CalcTextSize(text.c_str()).x <= edge) {
    ImGui::SameLine(0.0F, scaled(8));
  }
  label(text, tint::withOpacity(tintOfResult(result), isOld ? 0.55F : 0.7F));
}

void drawNode(const inspection::NodeReport& node, bool isLeaf) {
  const float indent = scaled(1 + 11 * static_cast<float>(node.depth));
  const ImVec2 at = ImGui::GetCursorScreenPos();
  ImGui::Indent(indent);
  const std::string& about = node.components.empty() ? node.detail : node.components;
  label(about.empty() ? node.name : node.name + ": " + about, tintOfResult(node.result));
  if (!node.why.empty()) {
    hint(node.why);
  }
  ImGui::Indent(scaled(11));
  drawResult(node);
  for (const inspection::TestReport& test : node.tests) {
    drawVerdict(test.read.empty() ? test.test : fmt::format("{} (read {})", test.test, test.read),
                test.holds);
  }
  // Tests speak for themselves, and a branch would only repeat the reason of the leaf under it.
  const bool isOwnReason = isLeaf || node.kind == TreeNode::Kind::Cooldown;
  if (node.tests.empty() && !node.why.empty() && isOwnReason) {
    say(node.why, tint::ash);
  }
  ImGui::Unindent(indent + scaled(11));
  for (int depth = 0; depth < node.depth; ++depth) {
    const float x = at.x + scaled(4 + 11 * static_cast<float>(depth));
    ImGui::GetWindowDrawList()->AddRectFilled({x, at.y}, {x + 1, ImGui::GetCursorScreenPos().y},
                                              tint::umber);
  }
}

void drawActions(const std::vector<inspection::ActionReport>& actions) {
  if (!section("Actions, their costs, and why not", "actions") ||
      !beginColumns("actions", {118, 20, 0})) {
    return;
  }
  for (const inspection::ActionReport& action : actions) {
    ImGui::TableNextColumn();
    label(action.name.text(), action.isInPlan ? tint::gold : tint::ivory);
    if (ImGui::IsItemHovered() && !action.preconditions.empty()) {
      ImGui::SetNextWindowSize({scaled(260), 0.0F});
      ImGui::BeginTooltip();
      for (const auto& precondition : action.preconditions) {
        drawVerdict(precondition.test, precondition.holds);
      }
      ImGui::EndTooltip();
    }
    ImGui::TableNextColumn();
    label(fmt::format("{:g}", action.cost));
    ImGui::TableNextColumn();
    say(action.why, action.isInPlan ? tint::gold : tint::ash);
  }
  ImGui::EndTable();
}

}  // namespace

void drawFacts(const char* title, const std::vector<inspection::FactReport>& facts) {
  if (!section(title, title) || !beginColumns(title, {0, 46, 0, 46})) {
    return;
  }
  for (const inspection::FactReport& fact : facts) {
    ImGui::TableNextColumn();
    label(fact.name.text(), tint::ash);
    ImGui::TableNextColumn();
    label(fact.value, fact.value == "false" ? tint::ash : tint::ivory);
  }
  ImGui::EndTable();
}

void drawTree(const inspection::TreeReport& tree) {
  if (!section("Behaviour tree", "tree")) {
    return;
  }
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{scaled(6), scaled(1)});
  for (auto node = tree.nodes.begin(); node != tree.nodes.end(); ++node) {
    const auto next = std::next(node);
    drawNode(*node, next == tree.nodes.end() || next->depth <= node->depth);
  }
  ImGui::PopStyleVar();
}

void drawPlan(const inspection::PlanReport& plan) {
  if (!section("Plan for " + plan.goal, "plan")) {
    return;
  }
  std::string steps;
  for (const Name& step : plan.steps) {
    steps += fmt::format("{}{}", steps.empty() ? "" : " → ", step.text());
  }
  if (!steps.empty()) {
    say(fmt::format("{}, at a cost of {:g}", steps, plan.cost), tint::gold);
  }
  if (!plan.whyNoPlan.empty()) {
    say(plan.whyNoPlan, tint::scarlet);
  }
  drawActions(plan.actions);
  drawFacts("Facts", plan.facts);
}

}  // namespace anabasis::inspector
