#include "bot/perception/Threat.hpp"

#include <algorithm>

#include "components/combat/Flight.hpp"

namespace anabasis::bot {
namespace {

/// In tiles: a narrower miss counts as a hit.
constexpr float safetyMargin = 0.15F;
/// In tiles: how far an aim that is not yet locked may have moved since it was seen.
constexpr float strayOfAim = 1.5F;

Threat filling(const Box& box) {
  return {.from = box.centre(), .to = box.centre(), .halfSize = box.size() * 0.5F};
}

/// Sends it along `path` at `speed`, and ends it where the path does.
Threat sentAlong(Threat threat, Vec2 path, float speed) {
  threat.velocity = normalized(path) * speed;
  threat.ends = toTicks(length(path) / std::max(speed, 1.0F));
  return threat;
}

/// A beam that sweeps, as a few still ones that follow each other.
std::vector<Threat> sweepOf(const Threat& beam, const Warning& warning) {
  constexpr int slices = 12;
  const Ticks lasts = warning.striking ? warning.ticksLeft : warning.duration;
  std::vector<Threat> threats(slices + 1, beam);
  for (int slice = 0; slice <= slices; ++slice) {
    Threat& threat = threats[static_cast<std::size_t>(slice)];
    threat.to = lerp(warning.to, warning.sweepsTo.value_or(warning.to), fractionOf(slice, slices));
    threat.begins = std::max(lasts * (slice - 1) / slices, 0);
    threat.ends = std::min(lasts * (slice + 1) / slices, lasts);
  }
  return threats;
}

std::vector<Threat> wavesOf(const Threat& wave, const Warning& warning, Vec2 origin) {
  std::vector<Threat> waves;
  for (const Vec2 end : {warning.to, warning.from}) {
    // Once it has struck, the waves themselves are seen.
    if (!warning.striking && end != origin) {
      waves.push_back(sentAlong(wave, end - origin, warning.speed));
    }
  }
  return waves;
}

/// What the warning marks, as if the strike began on tick 0.
std::vector<Threat> strikesOf(const Warning& warning, const ActorView& actor) {
  const Vec2 path = warning.to - warning.from;
  Threat marked{.from = warning.from,
                .to = warning.to,
                .halfSize = Vec2{warning.width, warning.width} * 0.5F};
  const Threat travelling = filling(Box::standingAt(actor.position, warning.size));
  switch (warning.shape) {
    case Warning::Shape::Blow:
      marked = filling(Box::spanning(warning.from, warning.to));
      break;
    case Warning::Shape::Beam:
      if (warning.sweepsTo) {
        return sweepOf(marked, warning);
      }
      break;
    case Warning::Shape::Gaze:
    case Warning::Shape::Bolt:
      break;
    case Warning::Shape::Ground:
      return wavesOf(travelling, warning, actor.position);
    case Warning::Shape::Path:
      return {sentAlong(travelling, path, warning.speed)};
    case Warning::Shape::Shot:
      return {
          sentAlong(filling(Box::around(warning.from, warning.size * 0.5F)), path, warning.speed)};
    case Warning::Shape::Mark:
      // There is time enough when the missile is in the air.
      return {};
  }
  marked.ends = warning.striking ? warning.ticksLeft : warning.duration;
  return {marked};
}

/// How a shape is met, apart from where it lands.
struct ShapeTraits {
  /// Until the aim locks, its line follows the hero up and down.
  bool tracksHeight = false;
  /// What stops it, if it is blockable.
  Threat::Guard guard = Threat::Guard::Parry;
};

ShapeTraits traitsOf(Warning::Shape shape) {
  switch (shape) {
    case Warning::Shape::Shot:
      return {true, Threat::Guard::Shield};
    case Warning::Shape::Beam:
      return {true, Threat::Guard::Parry};
    case Warning::Shape::Gaze:
      return {false, Threat::Guard::LookAway};
    case Warning::Shape::Blow:
    case Warning::Shape::Ground:
    case Warning::Shape::Path:
    case Warning::Shape::Mark:
    case Warning::Shape::Bolt:
      break;
  }
  return {};
}

void foreseeStrike(const Warning& warning, const ActorView& actor, Ticks age,
                   std::vector<Threat>& threats) {
  const ShapeTraits traits = traitsOf(warning.shape);
  const bool canBeGuarded = warning.blockable || traits.guard == Threat::Guard::LookAway;
  for (Threat threat : strikesOf(warning, actor)) {
    if (!warning.aimLocked && traits.tracksHeight && !warning.sweepsTo) {
      threat.halfSize += Vec2{0.0F, strayOfAim};
    }
    const Ticks strike = (warning.striking ? 0 : warning.ticksLeft) - age;
    threat.begins += strike;
    threat.ends += strike;
    threat.guard = canBeGuarded ? traits.guard : Threat::Guard::None;
    threat.direction = actor.facing;
    threats.push_back(threat);
  }
}

void foreseeFlight(const ActorView& actor, const MissileFacts& missile, Ticks age,
                   const TileMap& map, std::vector<Threat>& threats) {
  const Appearance& look = actor.appearance;
  Threat flight = filling(Box::standingAt(actor.position, actor.size));
  flight.velocity = look.velocity;
  flight.gravity = missile.gravity;
  flight.direction = actor.facing;
  flight.begins = flight.ends = -age - 1;

  const Warning* mark = look.warnings.empty() ? nullptr : &look.warnings.front();
  for (Vec2 last = flight.from; flight.ends < flight.begins + missile.ticksLeft;) {
    const Vec2 next = flight.from + flight.travelledBy(++flight.ends);
    if (map.at(next) == Tile::Solid || (mark != nullptr && next.y < std::min(last.y, mark->to.y))) {
      break;
    }
    last = next;
  }
  // A lob's splash can come from behind the shield.
  flight.guard = missile.blockable && mark == nullptr ? Threat::Guard::Shield : Threat::Guard::None;
  threats.push_back(flight);
  if (mark != nullptr) {
    Threat splash = filling(Box::around(mark->to, Vec2{mark->width, mark->width} * 0.5F));
    splash.begins = flight.ends - 1;
    splash.ends = flight.ends + 1;
    threats.push_back(splash);
  }
}

}  // namespace

Vec2 Threat::travelledBy(Ticks moment) const {
  return ballisticOffset(velocity, gravity, toSeconds(moment - begins));
}

bool Threat::touches(const Box& body, Ticks moment) const {
  if (moment < begins || moment > ends) {
    return false;
  }
  const Box target = Box{body.min - halfSize, body.max + halfSize}.grown(safetyMargin);
  const Vec2 shift = travelledBy(moment);
  return from == to ? target.contains(from + shift)
                    : target.entryOf(from + shift, to + shift).has_value();
}

void foresee(const ActorView& actor, Ticks age, const TileMap& map, std::vector<Threat>& threats) {
  if (const std::optional<MissileFacts>& missile = actor.appearance.missile) {
    if (missile->team == Team::Foe) {
      foreseeFlight(actor, *missile, age, map, threats);
    }
    return;
  }
  for (const Warning& warning : actor.appearance.warnings) {
    foreseeStrike(warning, actor, age, threats);
  }
}

}  // namespace anabasis::bot
