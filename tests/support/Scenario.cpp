#include "support/Scenario.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "ai/tasks/AITaskComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/movement/PhysicsComponent.hpp"
#include "content/LevelReader.hpp"
#include "data/Json.hpp"

namespace anabasis {
namespace {

const Content& contentOf(const Layout& layout) {
  return layout.content != nullptr ? *layout.content : shippedContent();
}

Level levelOf(const Layout& layout) {
  const std::string text =
      fmt::format(R"({{"format": 1, "map": ["{}"], "spawns": [{}], {}}})",
                  fmt::join(layout.map, R"(",")"), fmt::join(layout.spawns, ","), layout.more);
  return readLevel("scenario", parseJson(text, "scenario"), contentOf(layout));
}

template <class Entry, class Test>
Scenario::Condition entryWhere(Test test) {
  return [test](const journal::Entry& entry) {
    const auto* match = std::get_if<Entry>(&entry);
    return match != nullptr && test(*match);
  };
}

}  // namespace

const Content& shippedContent() {
  static const Content content{ContentFiles::shipped()};
  return content;
}

std::string spawn(std::string_view kind, float x, float y, std::string_view more) {
  return fmt::format(R"({{"kind": "{}", "x": {}, "y": {}, {}}})", kind, x, y, more);
}

std::vector<std::string> hall(int width, int height) {
  const auto columns = static_cast<std::size_t>(width);
  std::vector<std::string> rows(static_cast<std::size_t>(height - 1),
                                "#" + std::string(columns - 2, '.') + "#");
  rows.emplace_back(columns, '#');
  return rows;
}

Scenario::Scenario(std::initializer_list<const char*> map)
    : Scenario(Layout{.map = {map.begin(), map.end()}}) {}

Scenario::Scenario(const Layout& layout)
    : simulation_(contentOf(layout), levelOf(layout), layout.settings, layout.progress) {}

Scenario::Scenario(const std::string& level, const RunSettings& settings)
    : simulation_(shippedContent(), shippedContent().loadLevel(level), settings) {}

void Scenario::run(Ticks ticks, InputFrame held) {
  for (Ticks done = 0; done < ticks; ++done) {
    const Ticks tick = now();
    simulation_.tick(held);
    for (const journal::Entry& entry : simulation_.journal()) {
      record_.emplace_back(tick, entry);
    }
  }
}

void Scenario::tap(InputFrame buttons) {
  run(1, buttons);
  run(1);
}

Ticks Scenario::runUntil(const Condition& happens, InputFrame held, Ticks limit) {
  for (Ticks done = 0; done < limit; ++done) {
    run(1, held);
    if (std::ranges::any_of(simulation_.journal(), happens)) {
      return now() - 1;
    }
  }
  throw std::runtime_error(fmt::format("it did not happen within {} ticks", limit));
}

Entity* Scenario::find(std::string_view id) const {
  Entity* exact = simulation_.scene().findByLabel(Name{id});
  return exact != nullptr ? exact : simulation_.scene().findByLabel(Name{std::string{id} + "-1"});
}

Entity& Scenario::entity(std::string_view id) const {
  if (Entity* found = find(id)) {
    return *found;
  }
  throw std::runtime_error(fmt::format("there is no {} in the scene", id));
}

std::string Scenario::taskOf(std::string_view id) const {
  const PriorityTask* task = entity(id).get<AITaskComponent>().currentTask();
  return task != nullptr ? std::string{task->getName().text()} : std::string{};
}

int Scenario::healthOf(std::string_view id) const {
  return entity(id).get<HealthComponent>().current();
}

void Scenario::teleport(std::string_view id, Vec2 foot) const {
  entity(id).get<PhysicsComponent>().teleport(foot);
}

void Scenario::wound(std::string_view id, int damage) const {
  entity(id).get<HealthComponent>().receive({"hero", "test", damage});
}

std::vector<Ticks> Scenario::ticksOf(const Condition& happens) const {
  std::vector<Ticks> ticks;
  for (const auto& [tick, entry] : record_) {
    if (happens(entry)) {
      ticks.push_back(tick);
    }
  }
  return ticks;
}

Scenario::Condition attackPhase(const Name& attack, const Name& phase) {
  return entryWhere<journal::AttackChanged>(
      [=](const auto& entry) { return entry.attack == attack && entry.phase == phase; });
}

Scenario::Condition damageBy(const Name& cause) {
  return entryWhere<journal::Damaged>([=](const auto& entry) { return entry.cause == cause; });
}

Scenario::Condition tokenChange(const Name& change) {
  return entryWhere<journal::TokenChanged>(
      [=](const auto& entry) { return entry.change == change; });
}

Scenario::Condition deathOf(const Name& id) {
  return entryWhere<journal::Died>([=](const auto& entry) { return entry.entity == id; });
}

Scenario::Condition defence(const Name& result) {
  return entryWhere<journal::Defended>([=](const auto& entry) { return entry.result == result; });
}

Scenario::Condition bossChange(const Name& change) {
  return entryWhere<journal::BossChanged>(
      [=](const auto& entry) { return entry.change == change; });
}

}  // namespace anabasis
