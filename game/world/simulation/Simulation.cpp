#include "world/simulation/Simulation.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "ai/tokens/AITokenSource.hpp"
#include "components/combat/BossComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/hero/HeroControls.hpp"
#include "components/hero/HeroEvents.hpp"
#include "components/hero/InventoryComponent.hpp"
#include "world/view/ViewBuilder.hpp"

namespace anabasis {

Simulation::Simulation(const Content& content, Level level, const RunSettings& settings,
                       const Progress& progress, const Name& checkpoint)
    : level_(std::move(level)),
      settings_(settings),
      progressAtStart_(progress),
      scene_(level_.map, settings.seed),
      population_(content, level_, settings, progress, scene_, crowd_),
      checkpoint_(level_.spawns.front().foot) {
  scene_.hero()->get<HealthComponent>().setInvulnerable(settings.invulnerable);
  scene_.hero()->get<AITokenSource>().setRationing(settings.tokens);
  scene_.flush();
  for (const LevelRoom& room : level_.rooms) {
    roomLabels_.emplace_back(fmt::format("room/{}", room.id.text()));
  }
  const auto start = std::ranges::find(level_.spawns, checkpoint, &Spawn::label);
  if (start != level_.spawns.end() && start->definition->has("marker")) {
    checkpoint_ = start->foot;
    checkpointId_ = checkpoint;
    restoreHero(*scene_.hero(), checkpoint_);
  }
}

void Simulation::tick(InputFrame input) {
  scene_.beginTick();
  if (outcome_ != Outcome::Running) {
    return;
  }
  feed(input);
  scene_.run(Phase::Input);
  crowd_.findNeighbours();
  crowd_.encirclement().assign();
  scene_.run(Phase::Perception);
  scene_.run(Phase::Decisions);
  scene_.run(Phase::Attacks);
  scene_.run(Phase::Movement);
  scene_.physics().step();
  scene_.run(Phase::Contacts);
  scene_.run(Phase::Hits);
  scene_.run(Phase::Death);
  scene_.run(Phase::Tokens);
  population_.settle();
  scene_.flush();
  followTheHero();
  noteRoom();
  scene_.time().advance();
}

void Simulation::feed(InputFrame input) {
  Entity& hero = *scene_.hero();
  hero.get<HeroControls>().feed(input);
  if (hero.get<HeroControls>().pressed(Button::Interact)) {
    scene_.forEach<BossComponent>([](BossComponent& boss) { boss.skipEntrance(); });
  }
  hero.get<HealthComponent>().setInvulnerable(settings_.invulnerable ||
                                              input.holds(Button::Invulnerable));
}

void Simulation::followTheHero() {
  for (const journal::Entry& entry : scene_.journal()) {
    if (const auto* checkpoint = std::get_if<journal::CheckpointReached>(&entry)) {
      checkpoint_ = checkpoint->foot;
      checkpointId_ = checkpoint->entity;
    } else if (const auto* hurt = std::get_if<journal::Damaged>(&entry)) {
      tally_ += {.damage = hurt->entity == scene_.hero()->label() ? hurt->amount : 0};
    } else if (std::holds_alternative<journal::ExitReached>(entry)) {
      outcome_ = Outcome::Finished;
    }
  }
  if (outcome_ != Outcome::Running || livingHero(scene_) != nullptr) {
    return;
  }
  if (!respawnAt_) {
    ++tally_.deaths;
    respawnAt_ = ticks() + respawnDelay;
    outcome_ = settings_.respawns ? Outcome::Running : Outcome::Died;
  } else if (scene_.time().reached(*respawnAt_)) {
    respawn();
  }
}

void Simulation::noteRoom() {
  if (const std::optional<std::size_t> room = level_.roomAt(scene_.hero()->centre())) {
    population_.markGone(roomLabels_[*room]);
  }
}

void Simulation::respawn() {
  respawnAt_.reset();
  Entity& hero = *scene_.hero();
  population_.refill();
  scene_.flush();
  restoreHero(hero, checkpoint_);
  scene_.record(journal::Respawned{hero.label()});
  hero.cue("respawn");
}

int countSecrets(const Level& level) {
  return static_cast<int>(std::ranges::count_if(
      level.spawns, [](const Spawn& spawn) { return spawn.definition->isSecret; }));
}

Tally Simulation::tally() const {
  Tally tally = tally_;
  tally.ticks = ticks();
  tally.secrets = countSecrets(level_);
  for (const Spawn& spawn : level_.spawns) {
    if (spawn.definition->isSecret) {
      tally.secretsFound += population_.gone().contains(spawn.label) ? 1 : 0;
    }
  }
  return tally;
}

Progress Simulation::progress() const {
  Progress progress = progressAtStart_;
  progress.belongings = scene_.hero()->get<InventoryComponent>().belongings();
  progress.gone[level_.id] = population_.gone();
  return progress;
}

View Simulation::view() const {
  return viewWith(scene_.hero()->bounds());
}

View Simulation::viewWith(const Box& area) const {
  View view = buildView(scene_, level_);
  addFarActors(scene_, area, view);
  view.tally = tally();
  view.room = level_.roomAt(scene_.hero()->centre());
  for (const Name& label : roomLabels_) {
    view.roomsSeen.push_back(population_.isGone(label));
  }
  return view;
}

}  // namespace anabasis
