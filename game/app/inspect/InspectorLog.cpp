#include "app/inspect/InspectorLog.hpp"

#include <iostream>
#include <utility>

#include <fmt/format.h>

#include "world/trace/Trace.hpp"

namespace anabasis {
namespace {

std::string noteOnReplay(const std::optional<Workbench::Comparison>& comparison) {
  if (!comparison) {
    return {};
  }
  const auto& [before, after] = *comparison;
  return fmt::format("replayed: damage {} then {}, deaths {} then {}, foes killed {} then {}",
                     before.damageTaken, after.damageTaken, before.deaths, after.deaths,
                     before.foesKilled, after.foesKilled);
}

std::string noteIf(bool applies, std::string note) {
  return applies ? std::move(note) : std::string{};
}

}  // namespace

void InspectorLog::note(const Workbench& bench, const std::string& note) const {
  if (isOn_) {
    std::cout << trace::startLine(bench.now(), "inspector").text("note", note).finish()
              << std::flush;
  }
}

void InspectorLog::follow(const inspector::Session& session) {
  if (!isOn_) {
    return;
  }
  const LiveContent& live = session.live;
  const std::map<std::string, std::string> shown{
      {"transport", noteIf(session.choices.transport.paused, "paused")},
      {"selected", noteIf(!session.choices.selected.empty(),
                          fmt::format("selected {}", session.choices.selected.text()))},
      {"experiment", session.bench.isExperiment() ? "experiment" : "the real run"},
      {"camera", session.choices.vantage ? "free camera" : "following the hero"},
      {"refusal", session.choices.refusal},
      {"faults", fmt::format("{}", fmt::join(live.faults(), "\n"))},
      {"news", live.status()},
      {"replay", noteOnReplay(session.bench.comparison())}};
  for (const auto& [topic, text] : shown) {
    if (std::exchange(lastNotes_[topic], text) != text && !text.empty()) {
      note(session.bench, text);
    }
  }
}

}  // namespace anabasis
