#include "world/trace/Trace.hpp"

#include <array>
#include <optional>

#include <fmt/format.h>

#include "components/health/HealthComponent.hpp"
#include "components/movement/PhysicsComponent.hpp"
#include "world/inspection/Explanation.hpp"
#include "world/trace/detail/Lines.hpp"

namespace anabasis::trace {
namespace {

/// Visits a journal entry, and returns its line.
struct EntryToLine {
  Ticks tick;

  JsonLine about(std::string_view event, const Name& entity) const {
    JsonLine json = startLine(tick, event);
    json.name("entity", entity);
    return json;
  }

  std::string operator()(const journal::TaskChanged& entry) const {
    return about("task", entry.entity)
        .name("task", entry.task)
        .integer("priority", entry.task.empty() ? std::nullopt : std::optional{entry.priority})
        .finish();
  }
  std::string operator()(const journal::AttackChanged& entry) const {
    return about("attack", entry.entity)
        .name("attack", entry.attack)
        .name("phase", entry.phase)
        .finish();
  }
  std::string operator()(const journal::Damaged& entry) const {
    return about("damage", entry.entity)
        .name("source", entry.source)
        .name("cause", entry.cause)
        .integer("amount", entry.amount)
        .integer("health", entry.health)
        .finish();
  }
  std::string operator()(const journal::TokenChanged& entry) const {
    return about("token", entry.entity)
        .name("tag", entry.tag)
        .name("change", entry.change)
        .finish();
  }
  std::string operator()(const journal::PlanMade& entry) const {
    return about("plan", entry.entity)
        .names("actions", entry.actions)
        .number("cost", entry.cost)
        .finish();
  }
  std::string operator()(const journal::ActionChanged& entry) const {
    return about("action", entry.entity)
        .name("action", entry.action)
        .name("status", entry.status)
        .finish();
  }
  std::string operator()(const journal::Logged& entry) const {
    return about("log", entry.entity).text("message", *entry.message).finish();
  }
  std::string operator()(const journal::Died& entry) const {
    return about("death", entry.entity).finish();
  }
  std::string operator()(const journal::Collected& entry) const {
    return about("pickup", entry.entity).name("kind", entry.kind).finish();
  }
  std::string operator()(const journal::CheckpointReached& entry) const {
    return about("checkpoint", entry.entity).finish();
  }
  std::string operator()(const journal::ExitReached& entry) const {
    return about("exit", entry.entity).finish();
  }
  std::string operator()(const journal::Respawned& entry) const {
    return about("respawn", entry.entity).finish();
  }
  std::string operator()(const journal::ShopChanged& entry) const {
    return startLine(tick, "shop").boolean("open", entry.open).finish();
  }
  std::string operator()(const journal::BossChanged& entry) const {
    return about("boss", entry.entity)
        .name("change", entry.change)
        .integer("phase", entry.phase)
        .finish();
  }
  std::string operator()(const journal::EncounterChanged& entry) const {
    return about("encounter", entry.entity)
        .name("change", entry.change)
        .integer("wave", entry.wave)
        .finish();
  }
  std::string operator()(const journal::Defended& entry) const {
    return about("defence", entry.entity)
        .name("source", entry.source)
        .name("result", entry.result)
        .finish();
  }
  std::string operator()(const journal::GateChanged& entry) const {
    return about("gate", entry.entity).boolean("open", entry.open).finish();
  }
  std::string operator()(const journal::SwitchChanged& entry) const {
    return about("switch", entry.entity).boolean("thrown", entry.thrown).finish();
  }
  std::string operator()(const journal::GiftWon& entry) const {
    return startLine(tick, "gift").name("item", entry.item).finish();
  }
  std::string operator()(const journal::Bought& entry) const {
    return startLine(tick, "buy").name("item", entry.item).integer("price", entry.price).finish();
  }
};

}  // namespace

JsonLine startLine(Ticks tick, std::string_view event) {
  JsonLine json;
  json.integer("tick", tick).text("event", event);
  return json;
}

std::string entryLine(Ticks tick, const journal::Entry& entry) {
  return std::visit(EntryToLine{tick}, entry);
}

std::string stateLine(Ticks tick, const Name& entity, const Name& kind, Vec2 foot,
                      std::optional<int> health, const std::string& why) {
  JsonLine json = startLine(tick, "state");
  json.name("entity", entity)
      .name("kind", kind)
      .fixed("x", foot.x, 3)
      .fixed("y", foot.y, 3)
      .integer("health", health);
  if (!why.empty()) {
    json.text("why", why);
  }
  return json.finish();
}

std::string events(const Simulation& simulation, Ticks began) {
  std::string lines;
  for (const journal::Entry& entry : simulation.journal()) {
    lines += entryLine(began + simulation.ticks() - 1, entry);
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
    lines += stateLine(began + simulation.ticks(), entity->label(), entity->identity().kind,
                       entity->position(),
                       health != nullptr ? std::optional{health->current()} : std::nullopt,
                       explains ? inspection::explain(*entity) : "");
  }
  return lines;
}

std::string end(const Simulation& simulation) {
  return end(simulation.ticks(), simulation.outcome(), simulation.tally().deaths,
             simulation.hash());
}

std::string end(Ticks tick, Outcome outcome, int deaths, std::uint64_t hash) {
  constexpr std::array<std::string_view, 3> outcomes{"timeout", "finished", "died"};
  return startLine(tick, "end")
      .text("outcome", outcomes.at(static_cast<std::size_t>(outcome)))
      .integer("deaths", deaths)
      .text("hash", fmt::format("{:016x}", hash))
      .finish();
}

}  // namespace anabasis::trace
