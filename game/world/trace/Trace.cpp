#include "world/trace/Trace.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "components/health/HealthComponent.hpp"
#include "components/movement/PhysicsComponent.hpp"
#include "data/Json.hpp"
#include "world/inspection/Explanation.hpp"

namespace anabasis::trace {
namespace {

/// An empty name is null.
std::string json(const Name& name) {
  return name.empty() ? "null" : quoteJson(name.text());
}

std::string about(std::string_view event, const Name& entity) {
  return fmt::format(R"("{}","entity":{})", event, json(entity));
}

struct Describe {
  std::string operator()(const journal::TaskChanged& entry) const {
    return fmt::format(R"({},"task":{},"priority":{})", about("task", entry.entity),
                       json(entry.task),
                       entry.task.empty() ? "null" : std::to_string(entry.priority));
  }
  std::string operator()(const journal::AttackChanged& entry) const {
    return fmt::format(R"({},"attack":{},"phase":{})", about("attack", entry.entity),
                       json(entry.attack), json(entry.phase));
  }
  std::string operator()(const journal::Damaged& entry) const {
    return fmt::format(R"({},"source":{},"cause":{},"amount":{},"health":{})",
                       about("damage", entry.entity), json(entry.source), json(entry.cause),
                       entry.amount, entry.health);
  }
  std::string operator()(const journal::TokenChanged& entry) const {
    return fmt::format(R"({},"tag":{},"change":{})", about("token", entry.entity), json(entry.tag),
                       json(entry.change));
  }
  std::string operator()(const journal::PlanMade& entry) const {
    std::vector<std::string> actions(entry.actions.size());
    std::ranges::transform(entry.actions, actions.begin(), json);
    return fmt::format(R"({},"actions":[{}],"cost":{:.12g})", about("plan", entry.entity),
                       fmt::join(actions, ","), entry.cost);
  }
  std::string operator()(const journal::ActionChanged& entry) const {
    return fmt::format(R"({},"action":{},"status":{})", about("action", entry.entity),
                       json(entry.action), json(entry.status));
  }
  std::string operator()(const journal::Logged& entry) const {
    return fmt::format(R"({},"message":{})", about("log", entry.entity), quoteJson(*entry.message));
  }
  std::string operator()(const journal::Died& entry) const { return about("death", entry.entity); }
  std::string operator()(const journal::Collected& entry) const {
    return fmt::format(R"({},"kind":{})", about("pickup", entry.entity), json(entry.kind));
  }
  std::string operator()(const journal::CheckpointReached& entry) const {
    return about("checkpoint", entry.entity);
  }
  std::string operator()(const journal::ExitReached& entry) const {
    return about("exit", entry.entity);
  }
  std::string operator()(const journal::Respawned& entry) const {
    return about("respawn", entry.entity);
  }
  std::string operator()(const journal::ShopChanged& entry) const {
    return fmt::format(R"("shop","open":{})", entry.open);
  }
  std::string operator()(const journal::Bought& entry) const {
    return fmt::format(R"("buy","item":{},"price":{})", json(entry.item), entry.price);
  }
};

}  // namespace

std::string line(Ticks tick, const std::string& event) {
  return fmt::format("{{\"tick\":{},\"event\":{}}}\n", tick, event);
}

std::string events(const Simulation& simulation, Ticks began) {
  std::string lines;
  for (const journal::Entry& entry : simulation.journal()) {
    lines += line(began + simulation.ticks() - 1, std::visit(Describe{}, entry));
  }
  return lines;
}

std::string states(const Simulation& simulation, Ticks began, bool explains) {
  std::string lines;
  for (const Entity* entity : simulation.scene().entities()) {
    if (entity->find<PhysicsComponent>() == nullptr) {
      continue;
    }
    const auto* health = entity->find<HealthComponent>();
    const std::string why = explains ? inspection::explain(*entity) : "";
    lines += line(began + simulation.ticks(),
                  fmt::format(R"({},"kind":{},"x":{:.3f},"y":{:.3f},"health":{}{})",
                              about("state", entity->label()), json(entity->identity().kind),
                              entity->position().x, entity->position().y,
                              health != nullptr ? std::to_string(health->current()) : "null",
                              why.empty() ? "" : R"(,"why":)" + quoteJson(why)));
  }
  return lines;
}

std::string end(const Simulation& simulation) {
  return end(simulation.ticks(), simulation.outcome(), simulation.tally().deaths,
             simulation.hash());
}

std::string end(Ticks tick, Outcome outcome, int deaths, std::uint64_t hash) {
  constexpr std::array<std::string_view, 3> outcomes{"timeout", "finished", "died"};
  return line(tick, fmt::format(R"("end","outcome":"{}","deaths":{},"hash":"{:016x}")",
                                outcomes.at(static_cast<std::size_t>(outcome)), deaths, hash));
}

}  // namespace anabasis::trace
