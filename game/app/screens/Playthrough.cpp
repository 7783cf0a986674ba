#include "app/screens/Playthrough.hpp"

#include <iostream>

#include "world/trace/RunTrace.hpp"

namespace anabasis {
namespace {

Recording completed(Recording plan, const Options& options) {
  if (options.scripted()) {
    plan.ticks = plan.ticks.value_or(options.run.bot ? usualBotRun : usualRun);
  } else {
    plan.settings.respawns = true;
  }
  return plan;
}

}  // namespace

Playthrough::Playthrough(const Content& content, const Options& options, Recording plan)
    : content_(content),
      options_(options),
      recording_(completed(std::move(plan), options)),
      run_(content, recording_) {
  beginLevel();
}

void Playthrough::beginLevel() {
  bench_.reset();
  loaded_ = borrowContent(content_, run_.simulation().level());
  createBot();
}

Workbench& Playthrough::bench() {
  if (!bench_) {
    bench_ = std::make_unique<Workbench>(loaded_, run_, recording_.inputs);
  }
  return *bench_;
}

void Playthrough::createBot() {
  if (options_.run.bot) {
    bot_.reset();
    botContent_ = loadedContent();
    botRevision_ = revision();
    bot_.emplace(*options_.run.bot, *botContent_->content, botContent_->level,
                 simulation().settings().seed);
  }
}

InputFrame Playthrough::liveInput(InputFrame keys) {
  if (botRevision_ != revision() && !isReplaying()) {
    createBot();
  }
  return bot_ && !isReplaying() ? bot_->answer(simulation().view()) : keys;
}

void Playthrough::tick(InputFrame keys) {
  if (isExperiment()) {
    const Ticks now = run_.levelBeganAt() + bench_->now();
    bench_->tick(options_.run.input.empty() ? liveInput(keys) : recording_.inputs.at(now));
    return;
  }
  if (options_.run.input.empty()) {
    recording_.inputs.hold(run_.ticks(), liveInput(keys));
  }
  const InputFrame input = recording_.inputs.at(run_.ticks());
  bench_ ? bench_->tick(input) : run_.tick(input);
  if (options_.trace) {
    std::cout << trace::events(run_) << std::flush;
  }
}

bool Playthrough::isOver() const {
  if (isExperiment()) {
    return !bench_->isRunning();
  }
  return run_.outcome() != Outcome::Running ||
         run_.ticks() >= recording_.ticks.value_or(longestRun);
}

void Playthrough::enterNextLevel() {
  run_.enterNextLevel();
  beginLevel();
}

void Playthrough::conclude() {
  if (options_.scripted() || options_.trace || !options_.run.record.empty()) {
    std::cout << trace::end(run_) << std::flush;
  }
  if (!options_.run.record.empty()) {
    recording_.ticks = run_.ticks();
    recordRun(recording_, options_.run, content_.files());
  }
}

}  // namespace anabasis
