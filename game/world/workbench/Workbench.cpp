#include "world/workbench/Workbench.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "components/health/HealthComponent.hpp"

namespace anabasis {
namespace {

/// Each loaded content takes megabytes, so only the level's start and the latest reloads keep their
/// own. The others share the oldest of those reloads'.
void releaseOldContent(std::vector<Snapshot>& snapshots) {
  constexpr std::size_t keptReloads = 8;
  for (std::size_t index = 1; index + keptReloads < snapshots.size(); ++index) {
    snapshots[index].edition = snapshots[snapshots.size() - keptReloads].edition;
  }
}

}  // namespace

Workbench::Workbench(const Content& content, Run& run) : run_(run) {
  tape_.openings.push_back(
      snapshotAtStart(simulation(), borrowContent(content, simulation().level())));
}

Workbench::Workbench(std::shared_ptr<const LoadedContent> loaded, Run& run,
                     const InputScript& played)
    : run_(run) {
  const SavedGame& start = run.levelStart();
  tape_.openings.push_back(
      {std::move(loaded), 0, simulation().settings(), start.progress, start.checkpoint});
  Sandbox replay{tape_.openings.front()};
  for (Ticks tick = 0; tick < now(); ++tick) {
    replay.simulation().tick(tape_.inputs.emplace_back(played.at(run.levelBeganAt() + tick)));
    score_.observe(replay.simulation());
    timeline_.observe(replay.simulation());
  }
  tape_.score = score_;
}

const std::shared_ptr<const LoadedContent>& Workbench::loadedContent() const {
  return sandbox_ ? sandbox_->loadedContent() : tape_.openings.front().edition;
}

void Workbench::tick(InputFrame live) {
  if (!isRunning()) {
    sandbox_ ? sandbox_->simulation().tick(live) : run_.tick(live);
    return;
  }
  const bool isNew = !isReplaying();
  if (isNew) {
    live.set(Button::Invulnerable, protectsHero_ || live.holds(Button::Invulnerable));
    tape_.inputs.push_back(live);
  }
  const InputFrame input = tape_.inputs[static_cast<std::size_t>(now())];
  sandbox_ ? sandbox_->simulation().tick(input) : run_.tick(input);
  score_.observe(simulation());
  timeline_.observe(simulation());
  if (isNew) {
    tape_.score = score_;
  } else if (const auto reload = std::ranges::find(tape_.openings, now(), &Snapshot::tick);
             reload != tape_.openings.end()) {
    restore(*reload);
  } else {
    placeDebugSpawns();
  }
}

void Workbench::restore(const Snapshot& snapshot) {
  auto sandbox = std::make_unique<Sandbox>(snapshot);
  if (!sandbox_) {
    suspendedRun_ = {tape_, timeline_};
  }
  sandbox_ = std::move(sandbox);
  score_ = snapshot.score;
  placeDebugSpawns();
  timeline_.forgetAfter(now());
  timeline_.observe(simulation());
  ++revision_;
}

void Workbench::placeDebugSpawns() {
  for (const DebugSpawn& debugSpawn : tape_.guests) {
    if (debugSpawn.tick != now()) {
      continue;
    }
    if (debugSpawn.label == simulation().scene().hero()->label()) {
      sandbox_->putHero(debugSpawn.foot);
    } else {
      sandbox_->spawn(debugSpawn);
    }
  }
}

void Workbench::beginExperiment() {
  if (!sandbox_) {
    goBackTo(now());
  }
}

void Workbench::goBackTo(Ticks tick) {
  restore(*std::prev(std::ranges::upper_bound(tape_.openings, tick, {}, &Snapshot::tick)));
  seek(tick);
}

void Workbench::seek(Ticks tick) {
  tick = std::clamp(tick, 0, length());
  if (tick < now()) {
    goBackTo(tick);
  }
  while (now() < tick) {
    if (isRunning()) {
      this->tick({});
      ++revision_;
      continue;
    }
    // Replayed with newer content, an old stretch of the tape may end the level early.
    const auto next = std::ranges::upper_bound(tape_.openings, now(), {}, &Snapshot::tick);
    if (next == tape_.openings.end() || next->tick > tick) {
      return;
    }
    restore(*next);
  }
}

void Workbench::forgetLaterReloads() {
  if (tape_.openings.back().tick > now()) {
    reload(tape_.openings.back().edition);
  }
}

void Workbench::takeOver() {
  tape_.inputs.resize(static_cast<std::size_t>(now()));
  std::erase_if(tape_.guests,
                [this](const DebugSpawn& debugSpawn) { return debugSpawn.tick > now(); });
  tape_.score = score_;
  forgetLaterReloads();
}

std::optional<Name> Workbench::spawn(const Definition& kind, Vec2 foot) {
  const std::optional<Vec2> room = roomAtOrAbove(foot, kind, simulation().level().map);
  if (!room) {
    return std::nullopt;
  }
  beginExperiment();
  forgetLaterReloads();
  DebugSpawn debugSpawn{now(), {}, kind.identity.kind, *room};
  for (int number = 1; debugSpawn.label.empty(); ++number) {
    const Name label{fmt::format("new-{}-{}", debugSpawn.kind.text(), number)};
    const bool isTaken = std::ranges::count(tape_.guests, label, &DebugSpawn::label) > 0 ||
                         std::ranges::count(simulation().level().spawns, label, &Spawn::label) > 0;
    debugSpawn.label = isTaken ? Name{} : label;
  }
  if (sandbox_->spawn(debugSpawn) == nullptr) {
    return std::nullopt;
  }
  ++revision_;
  return tape_.guests.emplace_back(debugSpawn).label;
}

std::optional<std::string_view> Workbench::putHero(Vec2 point) {
  const std::optional<Vec2> room = roomForHeroAt(point, simulation());
  if (!room) {
    return simulation().level().map.bounds().contains(point)
               ? "The hero does not fit there: it is rock."
               : "That is outside the map.";
  }
  if (!isRunning() || livingHealthOf(*simulation().scene().hero()) == nullptr) {
    return "The hero is dead, or the level is over. Go back a little first.";
  }
  beginExperiment();
  forgetLaterReloads();
  if (!sandbox_->putHero(*room)) {
    return "The hero does not fit there in the edited level.";
  }
  const Identity& hero = simulation().scene().hero()->identity();
  tape_.guests.push_back({now(), hero.label, hero.kind, *room});
  ++revision_;
  return std::nullopt;
}

void Workbench::reload(std::shared_ptr<const LoadedContent> loaded) {
  Snapshot snapshot =
      now() == 0 ? tape_.openings.front() : snapshotMidLevel(simulation(), loaded, tape_.guests);
  snapshot.edition = std::move(loaded);
  snapshot.score = score_;
  restore(snapshot);
  std::erase_if(tape_.openings, [this](const Snapshot& other) { return other.tick >= now(); });
  tape_.openings.push_back(std::move(snapshot));
  releaseOldContent(tape_.openings);
}

void Workbench::replayWithChanges() {
  Snapshot start = tape_.openings.front();
  start.edition = tape_.openings.back().edition;
  restore(start);
  tape_.openings = {start};
  seek(length());
  comparison_ = Comparison{std::exchange(tape_.score, score_), score_};
  seek(0);
}

void Workbench::protectHero(bool protects) {
  if (protects) {
    beginExperiment();
  }
  protectsHero_ = protects;
}

void Workbench::returnToTheRun() {
  if (!sandbox_) {
    return;
  }
  sandbox_.reset();
  tape_ = std::move(suspendedRun_.tape);
  timeline_ = std::move(suspendedRun_.timeline);
  score_ = tape_.score;
  comparison_.reset();
  protectsHero_ = false;
  ++revision_;
}

}  // namespace anabasis
