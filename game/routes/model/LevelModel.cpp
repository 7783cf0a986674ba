#include "routes/model/LevelModel.hpp"

#include <algorithm>
#include <map>

#include "components/hero/rules/HeroMovement.hpp"
#include "content/definition/PartSettings.hpp"
#include "core/Overloaded.hpp"

namespace anabasis::routes {
namespace {

Box boxOfSpawn(const Spawn& spawn) {
  return Box::standingAt(spawn.foot, spawn.definition->size);
}

}  // namespace

LevelModel::LevelModel(const Level& level)
    : map(level.map),
      hero(*level.spawns.front().definition),
      start(level.spawns.front().foot),
      decksNear(map.bounds()),
      hazardsNear(map.bounds()),
      barriersNear(map.bounds()),
      currentsNear(map.bounds()),
      neighbours_(static_cast<std::size_t>(map.width()) * static_cast<std::size_t>(map.height())) {
  for (std::size_t number = 1; number < level.spawns.size(); ++number) {
    if (!level.spawns[number].inReserve) {
      addFixtures(level.spawns[number], number);
    }
  }
  addOpeners(level);
  addGifts(level);
  addSwitches(level);
}

template <class Thing>
void LevelModel::list(Thing thing, const Box& box, std::vector<Thing>& things, BoxIndex& index) {
  index.add(static_cast<int>(things.size()), box.grown(std::max(hero.size.x, hero.size.y) + 1));
  things.push_back(std::move(thing));
}

void LevelModel::addFixtures(const Spawn& spawn, std::size_t number) {
  // In tiles: how far inside a prize's reach he must get, to be sure of it.
  constexpr float pickupMargin = 0.15F;
  constexpr float markerMargin = 0.12F;
  const auto* all = spawn.definition->find<FixtureList>();
  if (all == nullptr) {
    return;
  }
  const Box box = boxOfSpawn(spawn);
  const Overloaded add{
      [&](const LiftSettings& lift) {
        const LiftPath path = LiftPath::of(lift);
        MovingPlatform moving{spawn.label, box, path.travel, path.trip, path.rest};
        moving.lock = lift.waits ? addLock(spawn.label) : none;
        list(moving, moving.sweep(), decks, decksNear);
      },
      [&](const CrumbleSettings& crumble) {
        list(MovingPlatform{.label = spawn.label,
                            .box = box,
                            .holds = crumble.holds,
                            .returnsAfter = crumble.returnsAfter},
             box, decks, decksNear);
      },
      [&](const HazardSettings& beat) {
        list(TimedHazard{spawn.label, box, beat}, box, hazards, hazardsNear);
        if (beat.steady) {
          list(Barrier{.label = spawn.label, .box = box, .startsShut = true, .isSolid = false}, box,
               barriers, barriersNear);
        }
      },
      [&](const CurrentSettings& current) {
        list(Current{spawn.label, box, current, current.waits ? addLock(spawn.label) : none}, box,
             currents, currentsNear);
      },
      [&](const GateSettings& gate) {
        list(Barrier{.label = spawn.label, .box = box, .startsShut = gate.startsShut}, box,
             barriers, barriersNear);
      },
      [&](const PickupSettings& pickup) {
        addPrize({number, spawn.foot, box.grown(PickupSettings::reach - pickupMargin), none,
                  !pickup.item.empty()});
      },
      [&](const MarkerSettings& marker) {
        Prize prize{number, spawn.foot, box.grown(-markerMargin), none, true};
        if (marker.role == MarkerComponent::Role::Exit) {
          prize.barrier = static_cast<int>(barriers.size());
          list(Barrier{.label = spawn.label, .box = box, .isExit = true}, box, barriers,
               barriersNear);
        }
        addPrize(prize);
      },
      // These are dealt with once every barrier is known.
      [](const EncounterSettings&) {}, [](const SwitchSettings&) {},
      [](const CrackedWallSettings&) {}, [](const GiftSettings&) {},
      // These change nothing about where he can go.
      [](const WavesSettings&) {}, [](const TokenLeverSettings&) {},
      [](const RangeTrialSettings&) {}, [](const FloodSettings&) {}, [](const BeamTrapSettings&) {},
      [](const StormSettings&) {}, [](const LooseSettings&) {}};
  for (const FixtureSettings& fixture : all->fixtures) {
    std::visit(add, fixture);
  }
}

/// A spawn is one prize at most. One that is both a pickup and a marker counts as the marker.
void LevelModel::addPrize(const Prize& prize) {
  if (!prizes.empty() && prizes.back().spawn == prize.spawn) {
    prizes.pop_back();
  }
  prizes.push_back(prize);
}

void LevelModel::addOpeners(const Level& level) {
  std::map<Name, Barrier*> byLabel;
  for (Barrier& gate : barriers) {
    byLabel[gate.label] = &gate;
  }
  for (const Spawn& spawn : level.spawns) {
    for (const Name& id : spawn.definition->gates()) {
      if (const auto gate = byLabel.find(id); gate != byLabel.end()) {
        gate->second->openers.push_back(boxOfSpawn(spawn));
      }
    }
  }
}

std::uint8_t LevelModel::findNeighbours(int column, int row) const {
  constexpr int known = 8;

  // A lift may add to his stride.
  const float stride = (std::max(hero.dash.speed(), hero.runSpeed) + 15.0F) * secondsPerTick;
  const auto aside = static_cast<int>(std::ceil(hero.size.x / 2 + stride));
  const auto above = static_cast<int>(hero.size.y) + 2;
  int found = known;
  for (int y = row - 2; y <= row + above; ++y) {
    for (int x = column - aside; x <= column + aside; ++x) {
      found |= y >= row && isSolid(x, y) ? rockNearby : 0;
      found |= y <= row && (isSolid(x, y) || map.isOneWay(x, y)) ? floorNearby : 0;
      found |= y >= row && isHazard(map.at(x, y)) ? harmNearby : 0;
    }
  }
  return static_cast<std::uint8_t>(found);
}

bool LevelModel::isOpen(int x, int y) const {
  for (int row = 0; static_cast<float>(row) < hero.size.y; ++row) {
    if (isSolid(x, y + row) || isHazard(map.at(x, y + row))) {
      return false;
    }
  }
  return true;
}

bool LevelModel::isGround(int x, int y) const {
  return (map.at(x, y - 1) == Tile::Solid || map.isOneWay(x, y - 1)) && isOpen(x, y);
}

Box LevelModel::triggerOf(const Box& opener) const {
  constexpr float margin = 0.1F;
  return Box{opener.min + hero.size * 0.5F, opener.max - hero.size * 0.5F}.grown(-margin);
}

std::vector<Trigger> LevelModel::triggersOf(int gate) const {
  std::vector<Trigger> triggers;
  for (const Box& opener : barrier(gate).openers) {
    triggers.push_back({triggerOf(opener)});
  }
  for (const int number : barrier(gate).switches) {
    const Switch& opener = switchAt(number);
    triggers.push_back({opener.trigger, number, opener.needs, opener.holds});
  }
  return triggers;
}

bool LevelModel::isClear(Vec2 foot) const {
  // In tiles: how much room he leaves between himself and a hazard.
  constexpr Vec2 margin{0.08F, 0.02F};
  const Box exposed = hero_rules::exposedPartOf(bodyAt(foot));
  const Box body = bodyAt(foot).grown(-0.02F);
  return body.min.x > 0 && body.max.x < map.bounds().max.x && !map.touches(body, Tile::Solid) &&
         !map.touchesHazard({exposed.min - margin, exposed.max + margin});
}

bool LevelModel::isSwept(Vec2 foot) const {
  return std::ranges::any_of(currentsNear.at(foot), [&](int number) {
    return current(number).settings.flowAt(current(number).box, foot, true).x != 0.0F;
  });
}

bool LevelModel::isExposed(Vec2 foot) const {
  return std::ranges::any_of(hazardsNear.at(foot), [&](int number) {
    return hazard(number).box.overlaps(bodyAt(foot).grown(0.03F));
  });
}

}  // namespace anabasis::routes
