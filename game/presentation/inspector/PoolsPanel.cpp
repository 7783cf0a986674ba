#include "presentation/inspector/PoolsPanel.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "presentation/inspector/Panels.hpp"
#include "presentation/inspector/Widgets.hpp"
#include "world/inspection/TokenReport.hpp"

namespace anabasis::inspector {
namespace {

constexpr std::array sampleConditions{R"("inFairZone")", R"({"distance": 6})", R"({"angle": 90})",
                                      R"({"recentlyHurt": 2})",
                                      R"({"chance": {"probability": 0.8}})"};

std::vector<const tuning::Pool*> poolsInUse(const std::vector<tuning::Pool>& pools,
                                            const inspection::TokensReport& report) {
  std::vector<const tuning::Pool*> inUse;
  for (const tuning::Pool& pool : pools) {
    const auto state = std::ranges::find(report.pools, pool.data.tag, &inspection::PoolReport::tag);
    if (state != report.pools.end() && state->inUse) {
      inUse.push_back(&pool);
    }
  }
  return inUse;
}

/// `pools` must not be empty.
const tuning::Pool& choosePool(const std::vector<const tuning::Pool*>& pools, Name& chosen) {
  const tuning::Pool* shown =
      *std::ranges::max_element(pools, {}, [&chosen](const tuning::Pool* pool) {
        return std::pair{pool->data.tag == chosen, pool->data.count};
      });
  chosen = shown->data.tag;
  for (std::size_t index = 0; index < pools.size(); ++index) {
    const Name& tag = pools[index]->data.tag;
    if (index % 4 != 0) {
      ImGui::SameLine();
    }
    if (nameToggle(static_cast<int>(index), shortTag(tag), tag == shown->data.tag, 86)) {
      chosen = tag;
    }
    hint(tag.text());
  }
  return *shown;
}

void drawPoolState(const inspection::PoolReport& pool) {
  for (const inspection::TokenReport& token : pool.tokens) {
    const bool isCooling = token.state == AIToken::State::Cooling;
    label(fmt::format("{} {}", token.state == AIToken::State::Free ? "○" : "●",
                      inspection::nameOf(token.state)),
          isCooling ? tint::sky : tint::of(token.state));
    ImGui::SameLine(scaled(90));
    if (token.holder) {
      label(fmt::format("{}, for {:.1f} s", token.holder->label.text(),
                        toSeconds(token.holder->ticks)));
    } else {
      label(isCooling ? fmt::format("{:.1f} s to go", toSeconds(token.ticksLeft)) : " ", tint::ash);
    }
  }
  std::string line;
  for (const inspection::HolderReport& waiter : pool.waiters) {
    line += fmt::format("{}{} ({:.1f} s)", line.empty() ? "" : ", ", waiter.label.text(),
                        toSeconds(waiter.ticks));
  }
  label(fmt::format("{} waiting", pool.waiters.size()), tint::ash);
  ImGui::SameLine(scaled(90));
  ImGui::BeginChild("waiters", {0.0F, 2 * ImGui::GetTextLineHeight()});
  say(line);
  ImGui::EndChild();
}

/// Covers the level's spawns and the debug spawns, dead or alive, so that the rows do not move.
std::set<const tuning::Holder*> holdersHere(const Workbench& bench,
                                            const std::vector<tuning::Holder>& holders) {
  std::set<const tuning::Holder*> here;
  for (const Spawn& spawn : bench.loadedContent()->level.spawns) {
    here.insert(tuning::findHolder(holders, {spawn.label, spawn.definition->identity.kind}));
  }
  for (const DebugSpawn& debugSpawn : bench.tape().guests) {
    here.insert(tuning::findHolder(holders, {debugSpawn.label, debugSpawn.kind}));
  }
  here.erase(nullptr);
  return here;
}

}  // namespace

void drawHolderPriority(const Session& session, const tuning::Holder& holder) {
  const std::string who = holder.label.empty() ? fmt::format("every {}", holder.kind.text())
                                               : std::string{holder.label.text()};
  const int change = stepper(who, std::to_string(holder.priority));
  ImGui::SameLine();
  label(who, tint::ash);
  if (change != 0) {
    session.live.tryEdit(holder.changedTo(holder.priority + change), session.bench);
  }
}

void PoolsPanel::draw(const Session& session, const std::vector<tuning::Pool>& pools,
                      const std::vector<tuning::Holder>& holders) {
  if (pools.empty()) {
    say("No token file can be read.", tint::ash);
    return;
  }
  const inspection::TokensReport report = inspection::inspectTokens(session.bench.simulation());
  const std::vector<const tuning::Pool*> inUse = poolsInUse(pools, report);
  if (inUse.empty()) {
    say("No creature here has needed a token.", tint::ash);
    return;
  }
  const tuning::Pool& pool = choosePool(inUse, session.choices.pool);
  drawRules(session, pool);

  heading(report.isRationing ? "Now" : "Now: rationing is off");
  for (const inspection::PoolReport& state : report.pools) {
    if (state.tag == pool.data.tag) {
      drawPoolState(state);
    }
  }
  heading("Priorities: a thief must outrank its victim");
  for (const tuning::Holder* holder : holdersHere(session.bench, holders)) {
    drawHolderPriority(session, *holder);
  }
}

void PoolsPanel::drawRules(const Session& session, const tuning::Pool& pool) {
  fieldLabel("Tokens", 90);
  const int count = pool.data.count + stepper("count", std::to_string(pool.data.count));
  ImGui::SameLine();
  label(fmt::format("on {}", nameOf(pool.count.difficulty)), tint::ash);
  if (count != pool.data.count && count >= 0 && count <= TokenPool::maxTokens) {
    session.live.tryEdit(pool.count.changedTo(static_cast<float>(count)), session.bench);
  }
  fieldLabel("Cooldown", 90);
  const float seconds = toSeconds(pool.data.cooldown);
  if (const int change = stepper("cooldown", fmt::format("{:.1f} s", seconds)); change != 0) {
    const float tenths = std::max(std::round(seconds * 10) + static_cast<float>(change), 0.0F);
    session.live.tryEdit(pool.cooldown.changedTo(tenths / 10), session.bench);
  }
  drawCondition(session, pool.acquire, "Who may take one");
  drawCondition(session, pool.preempt, "Who may steal one");
}

void PoolsPanel::drawCondition(const Session& session, const tuning::Edit& condition,
                               const char* title) {
  const std::string id = condition.file.string() + condition.keys.front();
  const std::string written = condition.json == "null" ? "" : condition.json;
  Field& field = fields_[id];
  if (field.typed.empty() || field.original != written) {
    field = {written, {written.begin(), written.end()}};
    field.typed.resize(written.size() + 1024);
  }
  ImGui::PushID(id.c_str());
  label(fmt::format(R"({} ("{}"))", title, condition.keys.front()), tint::ash);
  ImGui::SetNextItemWidth(-scaled(56));
  ImGui::InputTextWithHint("##condition", "no condition", field.typed.data(), field.typed.size());
  if (ImGui::IsItemDeactivatedAfterEdit()) {
    session.live.tryEdit(tuning::withCondition(condition, field.typed.data()), session.bench);
  }
  ImGui::SameLine();
  if (ImGui::Button("and…", {-1.0F, 0.0F})) {
    ImGui::OpenPopup("samples");
  }
  if (ImGui::BeginPopup("samples")) {
    for (const char* sample : sampleConditions) {
      if (ImGui::Selectable(sample)) {
        const std::string both = fmt::format(R"({{"and": [{}, {}]}})", written, sample);
        session.live.tryEdit(tuning::withCondition(condition, written.empty() ? sample : both),
                             session.bench);
      }
    }
    ImGui::EndPopup();
  }
  ImGui::PopID();
}

}  // namespace anabasis::inspector
