#pragma once

#include <functional>
#include <string>
#include <vector>

#include "support/Printing.hpp"
#include "world/simulation/Simulation.hpp"

namespace anabasis {

/// The game's own content, loaded once.
const Content& shippedContent();

/// One entry of a level's "spawns". `more` is further keys, as JSON: R"("facing": "left")".
std::string spawn(std::string_view kind, float x, float y = 1.0F, std::string_view more = {});

/// A walled hall whose floor is at y = 1.
std::vector<std::string> hall(int width = 60, int height = 14);

struct Layout {
  std::vector<std::string> map = hall();
  std::vector<std::string> spawns;
  /// Further keys of the level, as JSON.
  std::string more;
  RunSettings settings;
  Progress progress;
  /// Null for the game's own.
  const Content* content = nullptr;
};

template <class Entry>
struct Timed : Entry {
  Ticks tick = 0;
};

/// The real simulation on a small map, with a record of all that has happened in it.
class Scenario {
 public:
  using Condition = std::function<bool(const journal::Entry&)>;

  Scenario(std::initializer_list<const char*> map);
  explicit Scenario(const Layout& layout);
  /// A shipped level.
  Scenario(const std::string& level, const RunSettings& settings);

  void run(Ticks ticks, InputFrame held = {});
  /// Holds the buttons for one tick, and lets go for one.
  void tap(InputFrame buttons);
  /// Runs through the first tick on which it happens, and returns that tick. Throws if it does not
  /// happen within `limit`.
  Ticks runUntil(const Condition& happens, InputFrame held = {}, Ticks limit = 30 * ticksPerSecond);
  /// The tick that will run next.
  Ticks now() const { return simulation_.ticks(); }

  /// By spawn id; a kind's name stands for its first spawn. Throws if it is not there.
  Entity& entity(std::string_view id) const;
  bool has(std::string_view id) const { return find(id) != nullptr; }
  Entity& hero() const { return entity("hero"); }
  /// Empty when no task runs.
  std::string taskOf(std::string_view id) const;
  int healthOf(std::string_view id) const;
  void teleport(std::string_view id, Vec2 foot) const;
  /// A hit from the hero, between ticks, with no knockback. It is not in the record.
  void wound(std::string_view id, int damage) const;

  /// Every entry of one type so far.
  template <class Entry>
  std::vector<Timed<Entry>> all() const {
    std::vector<Timed<Entry>> found;
    for (const auto& [tick, entry] : record_) {
      if (const auto* match = std::get_if<Entry>(&entry)) {
        found.push_back({*match, tick});
      }
    }
    return found;
  }
  /// The ticks on which it has happened.
  std::vector<Ticks> ticksOf(const Condition& happens) const;
  int count(const Condition& happens) const { return static_cast<int>(ticksOf(happens).size()); }

  Simulation& simulation() { return simulation_; }

 private:
  Entity* find(std::string_view id) const;

  Simulation simulation_;
  std::vector<std::pair<Ticks, journal::Entry>> record_;
};

Scenario::Condition attackPhase(const Name& attack, const Name& phase);
inline Scenario::Condition windupOf(const Name& attack) {
  return attackPhase(attack, "windup");
}
inline Scenario::Condition strikeOf(const Name& attack) {
  return attackPhase(attack, "strike");
}
inline Scenario::Condition attackEnded(const Name& attack) {
  return attackPhase(attack, "end");
}
Scenario::Condition damageBy(const Name& cause);
Scenario::Condition tokenChange(const Name& change);
Scenario::Condition deathOf(const Name& id);
Scenario::Condition defence(const Name& result);
Scenario::Condition bossChange(const Name& change);

}  // namespace anabasis
