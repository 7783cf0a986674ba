#include "presentation/inspector/TransportBar.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "presentation/inspector/Widgets.hpp"

namespace anabasis::inspector {
namespace {

struct OverlaySwitch {
  const char* name;
  bool Overlays::*isOn;
  const char* meaning;
};

constexpr std::array<OverlaySwitch, 8> overlaySwitches{{
    {"Sentences", &Overlays::sentences, "What the nearest creatures do, and what holds them back"},
    {"Holders", &Overlays::tokens, "A line to each token's holder: thin if held, thick if locked"},
    {"Ranges", &Overlays::ranges, "The selected creature's, solid while the hero is inside"},
    {"Sight", &Overlays::sight, "The line of sight, dashed past whatever blocks it"},
    {"Ledges", &Overlays::ledges, "The rays with which a creature feels for walls and floor"},
    {"Hit boxes", &Overlays::boxes, "What can be hurt, what hurts, and the fair zone"},
    {"Graph", &Overlays::graph, "The navigation graph: walks, drops and jumps"},
    {"Routes", &Overlays::routes, "The way that a navigating creature means to go"},
}};

void drawSwitches(const Session& session) {
  for (const OverlaySwitch& overlay : overlaySwitches) {
    ImGui::Checkbox(overlay.name, &(session.choices.overlays.*overlay.isOn));
    hint(overlay.meaning);
    ImGui::SameLine(0.0F, scaled(10));
  }
  ImGui::SameLine(std::max(ImGui::GetCursorPosX(), ImGui::GetWindowWidth() - scaled(126)));
  const bool isAlways = session.bench.simulation().settings().invulnerable;
  ImGui::BeginDisabled(isAlways);
  if (bool isOn = isAlways || session.bench.protectsHero();
      ImGui::Checkbox("Invulnerable", &isOn)) {
    session.bench.protectHero(isOn);
  }
  ImGui::EndDisabled();
  hint("The hero takes no damage");
}

bool transportButton(const std::string& text, std::string_view meaning, float width,
                     bool isOn = false) {
  const bool pressed = toggle(text, isOn, width);
  hint(meaning);
  ImGui::SameLine(0.0F, scaled(3));
  return pressed;
}

void drawTransportButtons(const Session& session) {
  const Transport transport = session.choices.transport;
  if (transportButton("◀◀", "Back to the start of the level", 36)) {
    session.pauseAt(0);
  }
  if (transportButton("◀▮", "One tick back (F6)", 36)) {
    session.pauseAt(session.bench.now() - 1);
  }
  if (transportButton(transport.paused ? "Play###play" : "Pause###play", "Play or pause (F5)", 58,
                      transport.paused)) {
    session.playOrPause();
  }
  if (transportButton("▮▶", "One tick on (F7)", 36)) {
    session.step();
  }
  if (transportButton(fmt::format("{:g}×###speed", 1.0 / transport.slowdown), "Slow motion (F8)",
                      52, transport.slowdown != 1)) {
    session.slowDown();
  }
}

void drawTrack(const Workbench& bench, Ticks shown, ImVec2 from, ImVec2 to) {
  const auto xOf = [&](Ticks tick) {
    return std::round(from.x + (to.x - from.x) * fractionOf(tick, bench.length()));
  };
  const float middle = std::round((from.y + to.y) / 2);
  const float half = std::round(scaled(3));
  ImDrawList& ink = *ImGui::GetWindowDrawList();
  ink.AddRectFilled({from.x, middle - half}, {to.x, middle + half}, tint::bark, half);
  ink.AddRectFilled({from.x, middle - half}, {xOf(shown), middle + half}, tint::clay, half);
  const auto mark = [&](Ticks tick, ImU32 colour) {
    ink.AddRectFilled({xOf(tick) - 1, middle - 3 * half}, {xOf(tick) + 1, middle + 3 * half},
                      colour);
  };
  for (std::size_t reload = 1; reload < bench.tape().openings.size(); ++reload) {
    mark(bench.tape().openings[reload].tick, tint::sky);
  }
  for (const DebugSpawn& debugSpawn : bench.tape().guests) {
    mark(debugSpawn.tick, tint::olive);
  }
  ink.AddCircleFilled({xOf(shown), middle}, scaled(7), tint::ivory);
}

}  // namespace

void TransportBar::draw(const Session& session) {
  drawSwitches(session);
  drawTransportButtons(session);
  drawScrubber(session);
  ImGui::SameLine(ImGui::GetWindowWidth() - scaled(168));
  if (ImGui::Button("Replay with changes", {-1.0F, 0.0F})) {
    session.replayWithChanges();
  }
  hint("The same input from the start, against the newest rules (F9)");
}

void TransportBar::drawScrubber(const Session& session) {
  const Workbench& bench = session.bench;
  const float width = std::max(ImGui::GetContentRegionAvail().x - scaled(232), scaled(40));
  ImGui::InvisibleButton("scrubber", {width, ImGui::GetFrameHeight()});
  const ImVec2 from{ImGui::GetItemRectMin().x + scaled(10), ImGui::GetItemRectMin().y};
  const ImVec2 to{ImGui::GetItemRectMax().x - scaled(8), ImGui::GetItemRectMax().y};
  Ticks shown = bench.now();
  if ((ImGui::IsItemActive() || ImGui::IsItemDeactivated()) && ImGui::IsMousePosValid()) {
    const float fraction =
        std::clamp((ImGui::GetMousePos().x - from.x) / (to.x - from.x), 0.F, 1.F);
    shown = static_cast<Ticks>(std::lround(fraction * static_cast<float>(bench.length())));
    session.choices.transport.paused = true;
    if (shown != bench.now() &&
        (ImGui::IsItemDeactivated() || lastSeekTook_ < std::chrono::milliseconds{100})) {
      const auto start = std::chrono::steady_clock::now();
      session.pauseAt(shown);
      lastSeekTook_ = std::chrono::steady_clock::now() - start;
    }
  }
  drawTrack(bench, shown, from, to);
  ImGui::SameLine();
  label(clockTime(shown), bench.isReplaying() ? tint::gold : tint::ivory);
  hint(fmt::format(
      "Tick {} of {}. Blue marks are reloads, and green ones spawns or moves of the hero.", shown,
      bench.length()));
}

}  // namespace anabasis::inspector
