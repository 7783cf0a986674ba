#pragma once

#include <map>
#include <set>
#include <vector>

#include "content/Content.hpp"
#include "core/SpareNodes.hpp"
#include "world/simulation/Progress.hpp"
#include "world/simulation/RunSettings.hpp"

namespace anabasis {

/// Who is in the level, and who is gone for good. The dead stay dead and loot stays taken, however
/// often the level is filled again, so nothing can be farmed.
class Population final : public Spawner {
 public:
  /// Spawns the hero and everybody else. What the population refers to must outlive it.
  Population(const Content& content, const Level& level, const RunSettings& settings,
             const Progress& progress, Scene& scene, Crowd& crowd);

  /// Reads the tick's journal: drops loot, notes who is gone, and brings back those that return.
  void settle();
  /// Resets everybody but the hero and those gone for good to how the level began.
  void refill();

  /// Builds an entity that the level does not list. It enters the scene at the next flush.
  Entity& spawn(const Definition& kind, const Name& label, Vec2 foot) {
    return kind.spawn(label, foot, context_);
  }
  Entity* summon(const Name& label) override;
  Entity& castFrom(const Name& original) override;
  Entity* recall(const Name& label) override;
  std::optional<Name> nearestInReserve(const Name& kind, Vec2 to) const override;

  bool isGone(const Name& label) const override { return gone_.contains(label); }
  void markGone(const Name& label) override { spareGone_.add(gone_, label); }

  const std::set<Name>& gone() const { return gone_; }

 private:
  struct Return {
    Ticks at;
    const Spawn* spawn;
  };

  void fill();
  Entity& place(const Spawn& spawn);
  void placeStatue(const Spawn& spawn);
  void noteRemoval(const Name& label);
  void dropLoot(const Spawn& owner, Vec2 from);

  const Content& content_;
  const Level& level_;
  NavGraphs navGraphs_;
  SpawnContext context_;
  std::map<Name, const Spawn*> spawns_;
  std::set<Name> gone_;
  /// Where the dead fell. Loot that was left lying is there again after a refill.
  std::map<Name, Vec2> dropPoints_;
  SpareNodes<std::set<Name>> spareGone_;
  SpareNodes<std::map<Name, Vec2>> spareDropPoints_;
  std::vector<Return> returns_;
  /// Those in reserve that no other spawn names, so that a creature may summon them.
  std::vector<const Spawn*> unclaimed_;
  /// By kind, the number in the id of the latest copy that castFrom() made.
  std::map<Name, int> copyNumbers_;
};

}  // namespace anabasis
