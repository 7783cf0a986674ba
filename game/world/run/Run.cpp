#include "world/run/Run.hpp"

#include <algorithm>

#include "components/hero/InventoryComponent.hpp"
#include "data/Spelling.hpp"

namespace anabasis {
namespace {

bool isMilestone(const journal::Entry& entry) {
  return std::holds_alternative<journal::CheckpointReached>(entry) ||
         std::holds_alternative<journal::ExitReached>(entry) ||
         std::holds_alternative<journal::Bought>(entry) ||
         std::holds_alternative<journal::GiftWon>(entry) ||
         std::holds_alternative<journal::Respawned>(entry);
}

QuestLog::Stage questStageIn(const Simulation& simulation) {
  return simulation.scene().hero()->get<InventoryComponent>().belongings().quest.stage;
}

}  // namespace

Run::Run(const Content& content, const Recording& plan)
    : content_(content), settings_(plan.settings) {
  SavedGame start = plan.campaign.value_or(SavedGame{.level = plan.level});
  if (plan.campaign) {
    levels_ = content.campaign();
    if (start.level.empty()) {
      start.level = levels_.front();
    } else if (std::ranges::count(levels_, start.level) == 0) {
      throw DataError{Place::wholeFile(content.files().locate("campaign.json").string()),
                      unknownName("level", start.level, levels_)};
    }
  }
  start.difficulty = settings_.difficulty;
  start.seed = settings_.seed;
  enter(std::move(start));
}

Run::Run(const Content& content, Level level, const RunSettings& settings)
    : content_(content),
      settings_(settings),
      start_{.level = level.id},
      simulation_(std::make_unique<Simulation>(content, std::move(level), settings)) {}

void Run::enter(SavedGame start) {
  simulation_ = std::make_unique<Simulation>(content_, content_.loadLevel(start.level), settings_,
                                             start.progress, start.checkpoint);
  start_ = std::move(start);
  worthSaving_ = false;
}

void Run::tick(InputFrame input) {
  const QuestLog::Stage quest = questStageIn(*simulation_);
  simulation_->tick(input);
  worthSaving_ = isCampaign() && (quest != questStageIn(*simulation_) ||
                                  std::ranges::any_of(simulation_->journal(), isMilestone));
}

void Run::enterNextLevel() {
  if (!levelIsFinished() || isLastLevel()) {
    return;
  }
  const Ticks now = ticks();
  const int deathsSoFar = deaths();
  enter(savedGame());
  levelBeganAt_ = now;
  earlierDeaths_ = deathsSoFar;
}

Outcome Run::outcome() const {
  return levelIsFinished() && !isLastLevel() ? Outcome::Running : simulation_->outcome();
}

Tally Run::levelTally() const {
  Tally tally = simulation_->tally();
  if (const auto earlier = start_.tallies.find(start_.level); earlier != start_.tallies.end()) {
    // The secrets are already counted from the save's progress.
    tally += {.ticks = earlier->second.ticks,
              .deaths = earlier->second.deaths,
              .damage = earlier->second.damage};
  }
  return tally;
}

SavedGame Run::savedGame() const {
  SavedGame game = start_;
  game.progress = simulation_->progress();
  game.checkpoint = simulation_->checkpoint();
  game.tallies[game.level] = levelTally();
  if (levelIsFinished() && isLastLevel()) {
    game.finished = true;
  } else if (levelIsFinished()) {
    game.level = *std::next(std::ranges::find(levels_, game.level));
    game.checkpoint = {};
  }
  return game;
}

Recording campaignFrom(const SavedGame& game) {
  return {.settings = {.seed = game.seed, .difficulty = game.difficulty, .respawns = true},
          .campaign = game};
}

}  // namespace anabasis
