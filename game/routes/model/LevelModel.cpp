#include "routes/model/LevelModel.hpp"

#include <algorithm>
#include <map>

#include "components/fixtures/LiftComponent.hpp"
#include "data/Fields.hpp"
#include "data/Spelling.hpp"

namespace anabasis::routes {
namespace {

Box boxOfSpawn(const Spawn& spawn) {
  return Box::standingAt(spawn.foot, spawn.definition->size);
}

MovingPlatform liftOf(const Spawn& spawn, const Value& part) {
  const LiftSettings usual;
  Fields fields{part};
  const Vec2 travel = fields.vec2("travel", usual.travel);
  return {.label = spawn.label,
          .box = boxOfSpawn(spawn),
          .travel = travel,
          .trip = std::max(toTicks(length(travel) / fields.number("speed", usual.speed)), 1),
          .rest = fields.duration("rest", usual.rest)};
}

MovingPlatform crumblingPlatformOf(const Spawn& spawn, const Value& part) {
  Fields fields{part};
  return {.label = spawn.label,
          .box = boxOfSpawn(spawn),
          .holds = fields.required("holds").duration(),
          .returnsAfter = fields.required("returnsAfter").duration()};
}

HazardSettings beatOf(const Value& part) {
  const HazardSettings usual;
  Fields fields{part};
  return {.period = fields.duration("period", usual.period),
          .warning = fields.duration("warning", usual.warning),
          .active = fields.duration("active", usual.active)};
}

}  // namespace

Vec2 MovingPlatform::offsetAt(Ticks age) const {
  if (!isLift()) {
    return {};
  }
  const Ticks leg = rest + trip;
  const Ticks phase = (age % period() + period()) % period();
  const float linear = fractionOf(phase % leg - rest, trip);
  const float eased = linear * linear * (3 - 2 * linear);
  return travel * (phase < leg ? eased : 1 - eased);
}

std::string markerRoleOf(const Definition& definition) {
  const Value* marker = Fields{definition.source}.optional("marker");
  return marker != nullptr ? lowerCase(Fields{*marker}.text("role")) : std::string{};
}

LevelModel::LevelModel(const Level& level)
    : map(level.map),
      hero(*level.spawns.front().definition),
      start(level.spawns.front().foot),
      decksNear(map.bounds()),
      hazardsNear(map.bounds()),
      barriersNear(map.bounds()),
      neighbours_(static_cast<std::size_t>(map.width()) * static_cast<std::size_t>(map.height())) {
  for (std::size_t number = 1; number < level.spawns.size(); ++number) {
    if (!level.spawns[number].inReserve) {
      addFixture(level.spawns[number]);
      addPrize(level.spawns[number], number);
    }
  }
  addOpeners(level);
}

template <class Thing>
void LevelModel::list(Thing thing, const Box& box, std::vector<Thing>& things, BoxIndex& index) {
  index.add(static_cast<int>(things.size()), box.grown(std::max(hero.size.x, hero.size.y) + 1));
  things.push_back(std::move(thing));
}

void LevelModel::addFixture(const Spawn& spawn) {
  Fields parts{spawn.definition->source};
  const Box box = boxOfSpawn(spawn);
  if (const Value* lift = parts.optional("lift")) {
    const MovingPlatform moving = liftOf(spawn, *lift);
    list(moving, moving.sweep(), decks, decksNear);
  } else if (const Value* crumble = parts.optional("crumble")) {
    list(crumblingPlatformOf(spawn, *crumble), box, decks, decksNear);
  }
  if (const Value* timed = parts.optional("hazard")) {
    list(TimedHazard{spawn.label, box, beatOf(*timed)}, box, hazards, hazardsNear);
  }
  if (const Value* gate = parts.optional("gate")) {
    const bool shut = Fields{*gate}.boolean("shut", false);
    list(Barrier{.label = spawn.label, .box = box, .startsShut = shut}, box, barriers,
         barriersNear);
  }
}

void LevelModel::addPrize(const Spawn& spawn, std::size_t number) {
  // In tiles. A pickup is taken from a little way off.
  constexpr float pickupReach = 0.1F;
  constexpr float markerDepth = -0.12F;
  const Box box = boxOfSpawn(spawn);
  const std::string role = markerRoleOf(*spawn.definition);
  if (role == "exit") {
    prizes.push_back(
        {number, spawn.foot, box.grown(markerDepth), static_cast<int>(barriers.size())});
    list(Barrier{.label = spawn.label, .box = box, .isExit = true}, box, barriers, barriersNear);
  } else if (!role.empty()) {
    prizes.push_back({number, spawn.foot, box.grown(markerDepth)});
  } else if (spawn.definition->has("pickup")) {
    prizes.push_back({number, spawn.foot, box.grown(pickupReach)});
  }
}

void LevelModel::addOpeners(const Level& level) {
  std::map<Name, Barrier*> byLabel;
  for (Barrier& gate : barriers) {
    byLabel[gate.label] = &gate;
  }
  for (const Spawn& spawn : level.spawns) {
    for (const Definition::Reference& reference : spawn.definition->references) {
      const auto gate = byLabel.find(reference.id.name());
      if (reference.part == "gate" && gate != byLabel.end()) {
        gate->second->openers.push_back(boxOfSpawn(spawn));
      }
    }
  }
}

std::uint8_t LevelModel::findNeighbours(int column, int row) const {
  constexpr int known = 8;
  const float dashSpeed = hero.dash.length / toSeconds(hero.dash.duration);
  // A lift may add to his stride.
  const float stride = (std::max(dashSpeed, hero.runSpeed) + 15.0F) * secondsPerTick;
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

bool LevelModel::isClear(Vec2 foot) const {
  const Box body = bodyAt(foot).grown(-0.02F);
  return body.min.x > 0 && body.max.x < map.bounds().max.x && !map.touches(body, Tile::Solid) &&
         !map.touchesHazard({body.min + Vec2{0.1F, 0.46F}, body.max - Vec2{0.1F, 0.46F}});
}

bool LevelModel::isExposed(Vec2 foot) const {
  return std::ranges::any_of(hazardsNear.at(foot), [&](int number) {
    return hazard(number).box.overlaps(bodyAt(foot).grown(0.03F));
  });
}

}  // namespace anabasis::routes
