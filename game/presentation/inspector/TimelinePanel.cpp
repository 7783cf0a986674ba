#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "data/Utf8.hpp"
#include "presentation/inspector/Panels.hpp"
#include "presentation/inspector/Widgets.hpp"
#include "world/inspection/TokenReport.hpp"

namespace anabasis::inspector {
namespace {

using Interval = TokenTimeline::Interval;

/// Where the last 30 seconds lie on the screen.
struct TimeAxis {
  float left;
  float right;
  Ticks now;

  float xOf(Ticks tick) const {
    return std::round(right - (right - left) * fractionOf(now - tick, TokenTimeline::window));
  }
  Ticks tickAt(float x) const {
    return now - static_cast<Ticks>((right - x) / (right - left) * TokenTimeline::window);
  }
};

void drawTimelineLegend(const Session& session) {
  label("Tokens, the last 30 s", tint::clay);
  for (const auto state : {AIToken::State::Held, AIToken::State::Locked, AIToken::State::Cooling}) {
    ImGui::SameLine(0.0F, scaled(14));
    label("■", tint::of(state));
    ImGui::SameLine(0.0F, scaled(3));
    label(inspection::nameOf(state), tint::ash);
  }
  ImGui::SameLine(0.0F, scaled(14));
  label("▼");
  ImGui::SameLine(0.0F, scaled(3));
  label("stolen", tint::ash);
  const char* state = session.bench.isReplaying() ? "Replaying. Move the hero to take over." : "";
  state = session.hasEnded ? "That is the end. Scrub back, or close with F1." : state;
  ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::CalcTextSize(state).x - scaled(10));
  label(state, tint::gold);
}

std::string storyOf(const Interval& interval) {
  if (!interval.victim.empty()) {
    return fmt::format("{} stole it from {}", interval.holder.text(), interval.victim.text());
  }
  return fmt::format("{}{}{}", inspection::nameOf(interval.state),
                     interval.holder.empty() ? "" : " by ", interval.holder.text());
}

void drawLane(std::span<const Interval> intervals, const TimeAxis& axis, float top, float bottom,
              const Name& selected) {
  ImDrawList& ink = *ImGui::GetWindowDrawList();
  for (std::size_t index = 0; index < intervals.size(); ++index) {
    const Interval& interval = intervals[index];
    const ImVec2 from{axis.xOf(interval.from), top};
    const ImVec2 to{axis.xOf(index + 1 < intervals.size() ? intervals[index + 1].from : axis.now),
                    bottom};
    if (interval.state == AIToken::State::Free) {
      continue;
    }
    ink.AddRectFilled(from, to, tint::of(interval.state));
    if (!selected.empty() && interval.holder == selected) {
      ink.AddRectFilled({from.x, to.y - (bottom - top) / 4}, to, tint::ivory);
    }
    if (ImGui::IsMouseHoveringRect(from, to)) {
      hint(fmt::format("{}: {}", clockTime(interval.from), storyOf(interval)));
    }
  }
  for (const Interval& interval : intervals) {
    if (const float x = axis.xOf(interval.from); !interval.victim.empty() && x > axis.left) {
      const float size = scaled(7);
      ink.AddTriangleFilled({x - size, top}, {x + size, top}, {x, top + 2 * size}, tint::ivory);
      ink.AddTriangle({x - size, top}, {x + size, top}, {x, top + 2 * size}, tint::black, 1.5F);
    }
  }
}

}  // namespace

void drawTimeline(const Session& session) {
  drawTimelineLegend(session);
  inspection::TokensReport report = inspection::inspectTokens(session.bench.simulation());
  std::erase_if(report.pools, [](const inspection::PoolReport& pool) { return !pool.inUse; });
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 room{std::max(ImGui::GetContentRegionAvail().x, scaled(200)),
                    std::max(ImGui::GetContentRegionAvail().y, scaled(20))};
  const bool clicked = ImGui::InvisibleButton("timeline", room);
  const TimeAxis axis{corner.x + scaled(64), corner.x + room.x - scaled(76), session.bench.now()};

  float lanes = 0.0F;
  for (const inspection::PoolReport& pool : report.pools) {
    lanes += static_cast<float>(std::max<std::size_t>(pool.tokens.size(), 1)) + 0.25F;
  }
  const float height = std::min(room.y / std::max(lanes, 1.0F), scaled(30));
  ImDrawList& ink = *ImGui::GetWindowDrawList();
  float top = corner.y;
  for (const inspection::PoolReport& pool : report.pools) {
    const std::size_t count = std::max<std::size_t>(pool.tokens.size(), 1);
    const float line = top + (height * static_cast<float>(count) - ImGui::GetFontSize()) / 2;
    ink.AddText({corner.x, line}, tint::ivory,
                std::string{firstGraphemes(shortTag(pool.tag), 8)}.c_str());
    ink.AddText({axis.right + scaled(8), line}, pool.waiters.empty() ? tint::ash : tint::ivory,
                fmt::format("{} waiting", pool.waiters.size()).c_str());
    for (std::size_t index = 0; index < count; ++index, top += height) {
      const float bottom = std::round(top + std::max(height - 2, 1.0F));
      ink.AddRectFilled({axis.left, std::round(top)}, {axis.right, bottom}, tint::soot);
      if (const TokenTimeline::Lane* lane = session.bench.timeline().find(pool.tag, index)) {
        drawLane(lane->recent(axis.now), axis, std::round(top), bottom, session.choices.selected);
      }
    }
    top += height / 4;
  }
  if (const float x = ImGui::GetMousePos().x; clicked && x >= axis.left && x <= axis.right) {
    session.pauseAt(axis.tickAt(x));
  }
}

}  // namespace anabasis::inspector
