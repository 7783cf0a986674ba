// What the level's switches and gifts open, and what the hero must do for each.

#include <algorithm>
#include <map>

#include "components/fixtures/FixtureSettings.hpp"
#include "content/definition/Definition.hpp"
#include "routes/model/LevelModel.hpp"

namespace anabasis::routes {

int LevelModel::addLock(const Name& label) {
  barriers.push_back({.label = label, .startsShut = true, .isSolid = false});
  return static_cast<int>(barriers.size()) - 1;
}

int LevelModel::barrierOf(bool Abilities::*ability) const {
  const auto gift =
      std::ranges::find_if(gifts, [=](const Gift& each) { return each.abilities.*ability; });
  return gift != gifts.end() ? gift->barrier : none;
}

void LevelModel::addGifts(const Level& level) {
  for (const Level::Gift& given : level.gifts) {
    if (given.abilities != Abilities{}) {
      gifts.push_back({given.item, given.abilities, addLock({})});
      barriers.back().startsShut = false;
    }
  }
  for (const Spawn& spawn : level.spawns) {
    const auto* gift = spawn.inReserve ? nullptr : spawn.definition->find<GiftSettings>();
    if (gift != nullptr && gift->abilities != Abilities{}) {
      const Spawn& fight = *std::ranges::find(level.spawns, gift->fight, &Spawn::label);
      gifts.push_back({gift->item, gift->abilities, addLock({})});
      barriers.back().openers.push_back(Box::standingAt(fight.foot, fight.definition->size));
    }
  }
}

Box LevelModel::laneOf(const Spawn& trap) const {
  // In tiles: he keeps this far from the trap, and from the end of its beam.
  constexpr float margin = 1.5F;
  constexpr float stride = 0.5F;
  const Vec2 eye = Box::standingAt(trap.foot, trap.definition->size).centre();
  const auto pointAt = [&](float tiles) { return eye + Vec2{sign(trap.facing) * tiles, 0.0F}; };
  const float range = trap.definition->get<BeamTrapSettings>().range;
  const auto isClearAt = [&](Vec2 point) {
    return map.at(point) != Tile::Solid &&
           std::ranges::none_of(barriersNear.at(point), [&](int number) {
             return barrier(number).isSolid && barrier(number).startsShut &&
                    barrier(number).box.contains(point);
           });
  };
  float clear = margin;
  while (clear < range && isClearAt(pointAt(clear + stride))) {
    clear += stride;
  }
  return Box::spanning(pointAt(margin), pointAt(std::max(clear - margin, margin))).grown(0.05F);
}

std::optional<Switch> LevelModel::switchOf(const Spawn& spawn) const {
  // In tiles: how far below a target his head may be, and how far from a cracked wall his body.
  constexpr float overhead = 1.2F;
  constexpr float runUp = 1.0F;
  const Box box = Box::standingAt(spawn.foot, spawn.definition->size);
  Switch found{.label = spawn.label, .box = box, .trigger = box.grown(-0.05F)};
  const auto needing = [&](bool Abilities::*ability) {
    found.needs = barrierOf(ability);
    return found.needs != none ? std::optional{found} : std::nullopt;
  };
  if (spawn.definition->find<CrackedWallSettings>() != nullptr) {
    found.action = Switch::Action::Ram;
    found.trigger = {box.min - Vec2{runUp, -0.2F}, box.max + Vec2{runUp, -1.0F}};
    return needing(&Abilities::rams);
  }
  const auto* settings = spawn.definition->find<SwitchSettings>();
  if (settings == nullptr) {
    return std::nullopt;
  }
  found.holds = settings->holds;
  switch (settings->trigger) {
    case SwitchTrigger::Lever:
      found.action = Switch::Action::Pull;
      break;
    case SwitchTrigger::Blow:
      found.action = Switch::Action::Strike;
      found.trigger.min.y -= overhead;
      break;
    case SwitchTrigger::Mirror:
      found.action = Switch::Action::Reflect;
      found.trigger = laneOf(spawn);
      return needing(&Abilities::reflects);
    case SwitchTrigger::Victory:
      found.trigger = triggerOf(box);
      break;
    case SwitchTrigger::Weight:
    case SwitchTrigger::Touch:
      break;
  }
  return found;
}

void LevelModel::addSwitches(const Level& level) {
  std::multimap<Name, int> byLabel;
  for (int number = 0; number < static_cast<int>(barriers.size()); ++number) {
    byLabel.emplace(barrier(number).label, number);
  }
  for (const Spawn& spawn : level.spawns) {
    std::optional<Switch> found = spawn.inReserve ? std::nullopt : switchOf(spawn);
    if (!found) {
      continue;
    }
    const bool isWall = found->action == Switch::Action::Ram;
    for (const Name& label :
         isWall ? std::vector{spawn.label} : spawn.definition->get<SwitchSettings>().works) {
      for (auto [entry, end] = byLabel.equal_range(label); entry != end; ++entry) {
        found->opens.push_back(entry->second);
        barriers[static_cast<std::size_t>(entry->second)].switches.push_back(
            static_cast<int>(switches.size()));
      }
    }
    switches.push_back(std::move(*found));
  }
}

}  // namespace anabasis::routes
