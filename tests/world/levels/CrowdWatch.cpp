#include "world/levels/CrowdWatch.hpp"

#include <algorithm>

#include "ai/tokens/AITokenHolder.hpp"
#include "components/combat/AttackComponent.hpp"
#include "components/combat/AttackerComponent.hpp"
#include "components/health/HealthComponent.hpp"

namespace anabasis {
namespace {

Name tagOfAttack(const Entity& creature, const Name& attack) {
  for (const AttackComponent* candidate : creature.get<AttackerComponent>().attacks()) {
    if (candidate->spec().name == attack) {
      return candidate->spec().tag;
    }
  }
  return {};
}

}  // namespace

void CrowdWatch::observe(const Simulation& simulation) {
  std::vector<const Entity*> crowd;
  for (const Entity* entity : simulation.scene().entities()) {
    if (entity->find<AITokenHolder>() != nullptr && livingHealthOf(*entity) != nullptr) {
      crowd.push_back(entity);
    }
  }
  readJournal(simulation.scene());
  countAttackers();
  timeWaits(crowd);
  timeOverlaps(crowd);
}

void CrowdWatch::readJournal(const Scene& scene) {
  for (const journal::Entry& entry : scene.journal()) {
    if (const auto* attack = std::get_if<journal::AttackChanged>(&entry)) {
      if (attack->phase == "windup") {
        attackers_[attack->entity] =
            tagOfAttack(*scene.findByLabel(attack->entity), attack->attack);
        ++figures_.windupsByCreature[attack->entity];
        waits_.erase(attack->entity);
      } else if (attack->phase != "strike") {
        attackers_.erase(attack->entity);
      }
    } else if (const auto* token = std::get_if<journal::TokenChanged>(&entry)) {
      figures_.thefts += token->change == "stolen" ? 1 : 0;
      figures_.expiries += token->change == "expired" ? 1 : 0;
    } else if (const auto* died = std::get_if<journal::Died>(&entry)) {
      waits_.erase(died->entity);
    }
  }
}

void CrowdWatch::countAttackers() {
  std::map<Name, int> byTag;
  for (const auto& [creature, tag] : attackers_) {
    figures_.peakByTag[tag] = std::max(figures_.peakByTag[tag], ++byTag[tag]);
  }
  figures_.peak = std::max(figures_.peak, static_cast<int>(attackers_.size()));
}

void CrowdWatch::timeWaits(const std::vector<const Entity*>& crowd) {
  for (const Entity* creature : crowd) {
    if (creature->get<AITokenHolder>().isWaiting()) {
      figures_.longestWait = std::max(figures_.longestWait, ++waits_[creature->label()]);
    }
  }
}

void CrowdWatch::timeOverlaps(const std::vector<const Entity*>& crowd) {
  std::map<std::pair<Name, Name>, Ticks> lasting;
  for (const Entity* one : crowd) {
    for (const Entity* other : crowd) {
      if (one->label() < other->label() &&
          distance(one->position(), other->position()) <= sameSpot) {
        const std::pair pair{one->label(), other->label()};
        lasting[pair] = overlaps_[pair] + 1;
        figures_.longestOverlap = std::max(figures_.longestOverlap, lasting[pair]);
      }
    }
  }
  overlaps_ = std::move(lasting);
}

}  // namespace anabasis
