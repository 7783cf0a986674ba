#include "bot/perception/Threat.hpp"

#include <algorithm>
#include <cmath>

#include "components/attacks/ShockwaveAttackComponent.hpp"

namespace anabasis::bot {
namespace {

/// In tiles: nobody means to be missed by less.
constexpr float berth = 0.15F;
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

/// The ticks that something has left, from how its progress grew in one.
std::optional<Ticks> ticksLeft(float progress, float before) {
  if (progress <= before) {
    return std::nullopt;
  }
  return static_cast<Ticks>(std::lround((1.0F - progress) / (progress - before)));
}

/// What the warning marks, as if the strike began on tick 0.
std::vector<Threat> strikesOf(const Warning& warning, const Glimpse& glimpse) {
  const ActorView& actor = glimpse.actor;
  const AttackLore attack = glimpse.facts.attackShowing(warning.shape);
  const Vec2 path = warning.to - warning.from;
  const Vec2 halfWidth{warning.width / 2, warning.width / 2};
  Threat line{.from = warning.from, .to = warning.to, .halfSize = halfWidth, .ends = attack.strike};
  switch (warning.shape) {
    case Warning::Shape::Blow:
      line = filling(Box::spanning(warning.from, warning.to));
      line.ends = attack.strike;
      return {line};
    case Warning::Shape::Ground: {
      const Threat wave =
          filling(Box::standingAt(actor.position, {0.6F, ShockwaveSettings{}.height}));
      // Once it has struck, the waves themselves are seen.
      return warning.striking ? std::vector<Threat>{}
                              : std::vector{sentAlong(wave, path * 0.5F, attack.speed),
                                            sentAlong(wave, path * -0.5F, attack.speed)};
    }
    case Warning::Shape::Path: {
      const Vec2 size{actor.size.x, actor.size.y * (glimpse.facts.flies ? 1.0F : 0.8F)};
      return {sentAlong(filling(Box::standingAt(actor.position, size)), path, attack.speed)};
    }
    case Warning::Shape::Shot:
      return {sentAlong(filling(Box::around(warning.from, {0.1F, 0.1F})), path, attack.speed)};
    case Warning::Shape::Mark:
      // There is time enough when the missile is in the air.
      return {};
    default:
      return {line};
  }
}

bool isAimedAlongALine(const Warning& warning) {
  return warning.shape == Warning::Shape::Shot || warning.shape == Warning::Shape::Beam;
}

Threat::Guard guardAgainst(const Warning& warning) {
  if (warning.shape == Warning::Shape::Gaze) {
    return Threat::Guard::LookAway;
  }
  if (!warning.blockable) {
    return Threat::Guard::None;
  }
  return warning.shape == Warning::Shape::Shot ? Threat::Guard::Shield : Threat::Guard::Parry;
}

void foreseeStrike(const Warning& warning, const Warning& before, const Glimpse& glimpse,
                   std::vector<Threat>& threats) {
  const std::optional<Ticks> wait =
      warning.striking ? 0 : ticksLeft(warning.progress, before.progress);
  if (!wait) {
    return;
  }
  for (Threat threat : strikesOf(warning, glimpse)) {
    if (warning.striking && threat.velocity == Vec2{}) {
      threat.ends = toTicks(toSeconds(threat.ends) * (1.0F - warning.progress));
    }
    if (!warning.aimLocked && isAimedAlongALine(warning)) {
      threat.halfSize += Vec2{0.0F, strayOfAim};
    }
    threat.begins = *wait - glimpse.age;
    threat.ends += threat.begins;
    threat.guard = guardAgainst(warning);
    threat.direction = glimpse.actor.facing;
    threats.push_back(threat);
  }
}

void foreseeFlight(const Glimpse& glimpse, const TileMap& map, std::vector<Threat>& threats) {
  const ActorView& missile = glimpse.actor;
  const Appearance& look = missile.appearance;
  Threat flight = filling(Box::standingAt(missile.position, missile.size));
  flight.velocity = look.velocity;
  flight.gravity = (glimpse.before.appearance.velocity.y - look.velocity.y) * ticksPerSecond;
  flight.direction = missile.facing;
  flight.begins = flight.ends = -glimpse.age - 1;

  const Warning* mark = look.warnings.empty() ? nullptr : &look.warnings.front();
  const Ticks life = ticksLeft(look.pose.progress.value_or(0.0F),
                               glimpse.before.appearance.pose.progress.value_or(0.0F))
                         .value_or(ticksPerSecond);
  for (Vec2 last = flight.from; flight.ends < flight.begins + life;) {
    const Vec2 next = flight.from + flight.travelledBy(++flight.ends);
    if (map.at(next) == Tile::Solid || (mark != nullptr && next.y < std::min(last.y, mark->to.y))) {
      break;
    }
    last = next;
  }
  const bool blockable = mark == nullptr && missile.identity.sprite != "shockwave";
  flight.guard = blockable ? Threat::Guard::Shield : Threat::Guard::None;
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
  const float seconds = toSeconds(moment - begins);
  return velocity * seconds - Vec2{0.0F, gravity * seconds * seconds / 2};
}

bool Threat::touches(const Box& body, Ticks moment) const {
  if (moment < begins || moment > ends) {
    return false;
  }
  const Box target = Box{body.min - halfSize, body.max + halfSize}.grown(berth);
  const Vec2 shift = travelledBy(moment);
  return from == to ? target.contains(from + shift)
                    : target.entryOf(from + shift, to + shift).has_value();
}

void foresee(const Glimpse& glimpse, const TileMap& map, std::vector<Threat>& threats) {
  if (glimpse.facts.role == Role::Missile) {
    if (glimpse.actor.identity.sprite != "javelin") {
      foreseeFlight(glimpse, map, threats);
    }
    return;
  }
  // They are paired from the back, because the first bolts of a volley are the first to go.
  const std::vector<Warning>& warnings = glimpse.actor.appearance.warnings;
  const std::vector<Warning>& before = glimpse.before.appearance.warnings;
  for (std::size_t back = 1; back <= std::min(warnings.size(), before.size()); ++back) {
    foreseeStrike(warnings[warnings.size() - back], before[before.size() - back], glimpse, threats);
  }
}

}  // namespace anabasis::bot
