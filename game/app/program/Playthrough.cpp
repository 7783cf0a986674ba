#include "app/program/Playthrough.hpp"

#include <iostream>

#include "world/Trace.hpp"

namespace anabasis {
namespace {

Recording completed(Recording plan, const Options& options) {
  if (options.scripted()) {
    plan.ticks = plan.ticks.value_or(usualRun);
  } else {
    plan.settings.respawns = true;
  }
  return plan;
}

}  // namespace

Playthrough::Playthrough(const Content& content, const Options& options, Recording plan)
    : options_(options),
      recording_(completed(std::move(plan), options)),
      simulation_(content, content.loadLevel(recording_.level), recording_.settings) {}

void Playthrough::tick(InputFrame keys) {
  if (options_.run.input.empty()) {
    recording_.inputs.hold(simulation_.ticks(), keys);
  }
  simulation_.tick(recording_.inputs.at(simulation_.ticks()));
  if (options_.trace) {
    std::cout << trace::events(simulation_) << std::flush;
  }
}

bool Playthrough::isOver() const {
  return simulation_.outcome() != Outcome::Running ||
         simulation_.ticks() >= recording_.ticks.value_or(longestRun);
}

void Playthrough::conclude() {
  if (options_.scripted() || options_.trace || !options_.run.record.empty()) {
    std::cout << trace::end(simulation_) << std::flush;
  }
  if (!options_.run.record.empty()) {
    recording_.ticks = simulation_.ticks();
    writeRecording(recording_, options_.run.record);
  }
}

}  // namespace anabasis
