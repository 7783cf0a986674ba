#include "world/workbench/Scorecard.hpp"

#include "ai/tasks/AITaskComponent.hpp"

namespace anabasis {
namespace {

/// Breakable objects die too, but only creatures with tasks count as kills.
bool isEnemy(const Name& label, const Scene& scene) {
  const Entity* body = scene.findByLabel(label);
  return body != nullptr && body->find<AITaskComponent>() != nullptr;
}

}  // namespace

void Scorecard::observe(const Simulation& simulation) {
  const Name& hero = simulation.scene().hero()->label();
  ticks = simulation.ticks();
  for (const journal::Entry& entry : simulation.journal()) {
    if (const auto* hurt = std::get_if<journal::Damaged>(&entry)) {
      damageTaken += hurt->entity == hero ? hurt->amount : 0;
    } else if (const auto* died = std::get_if<journal::Died>(&entry)) {
      deaths += died->entity == hero ? 1 : 0;
      foesKilled += isEnemy(died->entity, simulation.scene()) ? 1 : 0;
    } else if (const auto* attack = std::get_if<journal::AttackChanged>(&entry)) {
      attacksFaced += attack->entity != hero && attack->phase == "windup" ? 1 : 0;
    } else if (const auto* token = std::get_if<journal::TokenChanged>(&entry)) {
      thefts += token->change == "stolen" ? 1 : 0;
    }
  }
}

}  // namespace anabasis
