#include "components/attacks/BeamAttackComponent.hpp"
#include "components/attacks/ChargeComponent.hpp"
#include "components/attacks/GazeAttackComponent.hpp"
#include "components/attacks/HeadbuttAttackComponent.hpp"
#include "components/attacks/LightningAttackComponent.hpp"
#include "components/attacks/MeleeAttackComponent.hpp"
#include "components/attacks/PotionThrowComponent.hpp"
#include "components/attacks/RainAttackComponent.hpp"
#include "components/attacks/ShockwaveAttackComponent.hpp"
#include "components/attacks/ShotAttackComponent.hpp"
#include "components/attacks/SwoopAttackComponent.hpp"
#include "content/ItemReader.hpp"
#include "content/definition/Vocabulary.hpp"

namespace anabasis {
namespace {

float readSpeed(Fields& fields, float fallback) {
  return fields.number("speed", fallback, 0.5F, 60.0F);
}

Vec2 readMuzzle(Fields& fields, Vec2 fallback) {
  return fields.vec2("muzzle", fallback, -20.0F, 20.0F);
}

Builder readMelee(Fields& fields, const AttackSpec& spec) {
  MeleeSettings melee;
  melee.lunge = fields.number("lunge", 0.0F, 0.0F, 10.0F);
  melee.reach = fields.number("reach", spec.range, 0.1F, 100.0F);
  melee.behind = fields.number("behind", 0.0F, 0.0F, 20.0F);
  for (const Value& item : fields.items("blows")) {
    Fields blow{item};
    const Value* clip = blow.optional("clip");
    const Vec2 heights = blow.required("heights").vec2(-20.0F, 20.0F);
    melee.blows.push_back(
        {clip != nullptr ? readShortName(*clip) : spec.clip, heights.x, heights.y});
    blow.finish();
  }
  if (melee.blows.empty()) {
    melee.blows.push_back({spec.clip});
  }
  return DefinitionBuilder::builderOf<MeleeAttackComponent>(spec, melee);
}

Builder readShockwave(Fields& fields, const AttackSpec& spec) {
  ShockwaveSettings wave;
  wave.reach = fields.number("reach", spec.range + 1.0F, 0.5F, 200.0F);
  wave.speed = readSpeed(fields, wave.speed);
  wave.height = fields.number("height", wave.height, 0.1F, 5.0F);
  wave.forwardOnly = fields.boolean("forwardOnly", wave.forwardOnly);
  return DefinitionBuilder::builderOf<ShockwaveAttackComponent>(spec, wave);
}

Builder readSwoop(Fields& fields, const AttackSpec& spec) {
  return DefinitionBuilder::builderOf<SwoopAttackComponent>(
      spec, readSpeed(fields, SwoopAttackComponent::usualSpeed));
}

Builder readShot(Fields& fields, const AttackSpec& spec) {
  ShotSettings shot;
  shot.muzzle = readMuzzle(fields, shot.muzzle);
  shot.speed = readSpeed(fields, shot.speed);
  shot.count = fields.integer("count", shot.count, 1, 9);
  shot.spread = fields.number("spread", shot.spread, 0.0F, 20.0F);
  shot.size = fields.vec2("size", shot.size, 0.1F, 10.0F);
  return DefinitionBuilder::builderOf<ShotAttackComponent>(spec, shot);
}

LobSettings readLobSettings(Fields& fields) {
  LobSettings lob;
  lob.muzzle = readMuzzle(fields, lob.muzzle);
  lob.flightTime = fields.duration("flight", lob.flightTime, 0.1F);
  lob.gravity = fields.number("gravity", lob.gravity, 1.0F, 200.0F);
  lob.diameter = fields.number("diameter", lob.diameter, 0.1F, 5.0F);
  lob.splash = fields.number("splash", lob.splash, 0.1F, 20.0F);
  lob.spin = fields.number("spin", lob.spin, 0.0F, 100.0F);
  return lob;
}

Builder readLob(Fields& fields, const AttackSpec& spec) {
  LobSettings lob = readLobSettings(fields);
  lob.shards = fields.integer("shards", lob.shards, 0, 4);
  return DefinitionBuilder::builderOf<LobAttackComponent>(spec, lob);
}

Builder readPotion(Fields& fields, const AttackSpec& spec) {
  const LobSettings lob = readLobSettings(fields);
  return DefinitionBuilder::builderOf<PotionThrowComponent>(spec, lob,
                                                            readDose(fields.required("poison")));
}

Builder readBeam(Fields& fields, const AttackSpec& spec) {
  BeamSettings beam;
  beam.muzzle = readMuzzle(fields, beam.muzzle);
  beam.length = fields.number("length", spec.range + 3.0F, 0.5F, 200.0F);
  beam.width = fields.number("width", beam.width, 0.05F, 5.0F);
  beam.sweep = fields.number("sweep", beam.sweep, -30.0F, 30.0F);
  return DefinitionBuilder::builderOf<BeamAttackComponent>(spec, beam);
}

Builder readGaze(Fields& fields, const AttackSpec& spec) {
  GazeSettings gaze;
  gaze.muzzle = readMuzzle(fields, gaze.muzzle);
  gaze.spread = fields.number("spread", gaze.spread, 0.1F, 50.0F);
  gaze.petrifies = fields.duration("petrifies", gaze.petrifies);
  gaze.backfires = fields.duration("backfires", gaze.backfires);
  return DefinitionBuilder::builderOf<GazeAttackComponent>(spec, gaze);
}

Builder readLightning(Fields& fields, const AttackSpec& common) {
  AttackSpec spec = common;
  LightningSettings lightning;
  lightning.width = fields.number("width", lightning.width, 0.1F, 10.0F);
  for (const Value& item : fields.items("bolts")) {
    Fields bolt{item};
    const float offset = bolt.number("offset", 0.0F, -30.0F, 30.0F);
    lightning.bolts.push_back({offset, bolt.duration("delay", 0)});
    bolt.finish();
    spec.strike = std::max(spec.strike, lightning.bolts.back().delay + LightningSettings::flash);
  }
  if (lightning.bolts.empty()) {
    lightning.bolts.emplace_back();
  }
  return DefinitionBuilder::builderOf<LightningAttackComponent>(spec, lightning);
}

RainSettings readRainSettings(Fields& fields, const Name& sprite) {
  // A player needs this long to see a mark and leave it.
  constexpr float shortestFall = 0.6F;
  RainSettings rain{.sprite = sprite};
  for (const Value& item : fields.required("drops").items()) {
    Fields drop{item};
    rain.drops.push_back({drop.number("offset", 0.0F, -30.0F, 30.0F), drop.duration("delay", 0)});
    drop.finish();
  }
  rain.fallTime = fields.duration("fall", rain.fallTime, shortestFall);
  rain.diameter = fields.number("diameter", rain.diameter, 0.1F, 5.0F);
  rain.splash = fields.number("splash", rain.splash, 0.1F, 20.0F);
  return rain;
}

Builder readRain(Fields& fields, const AttackSpec& spec) {
  return DefinitionBuilder::builderOf<RainAttackComponent>(
      spec, readRainSettings(fields, spec.projectile.empty() ? spec.name : spec.projectile));
}

template <class Rush>
Builder readRush(Fields& fields, const AttackSpec& spec) {
  RushSettings rush;
  rush.speed = readSpeed(fields, rush.speed);
  rush.overshoot = fields.number("overshoot", rush.overshoot, 0.0F, 50.0F);
  rush.daze = fields.duration("daze", 0);
  if (const Value* rubble = fields.optional("rubble")) {
    Fields own{*rubble};
    rush.rubble =
        readRainSettings(own, spec.projectile.empty() ? rush.rubble.sprite : spec.projectile);
    own.finish();
  }
  return DefinitionBuilder::builderOf<Rush>(spec, rush);
}

}  // namespace

std::vector<AttackType> standardAttacks() {
  const AttackSpec melee{.event = events::meleeAttack.name, .tag = "AIToken.Attack.Melee"};
  const AttackSpec ranged{.event = events::rangedAttack.name, .tag = "AIToken.Attack.Ranged"};
  // A rush's strike is the longest that it may run.
  const AttackSpec rush{.event = "charge",
                        .tag = "AIToken.Attack.Charge",
                        .knockback = 12.0F,
                        .blockable = false,
                        .claim = 0,
                        .strike = toTicks(2.5F)};
  const auto unblockable = [](AttackSpec spec) {
    spec.blockable = false;
    return spec;
  };
  const auto retaliation = [](AttackSpec spec, const Name& event) {
    spec.event = event;
    spec.claim = 0;
    return spec;
  };
  const auto saying = [](const Name& verb, AttackSpec spec) {
    spec.verb = verb;
    return spec;
  };
  return {
      {"melee", melee, readMelee},
      {"shockwave", saying({}, unblockable(melee)), readShockwave},
      {"swoop", saying({}, melee), readSwoop},
      {"shot", saying("shoot its", ranged), readShot},
      {"lob", saying("throw its", ranged), readLob},
      {"beam", saying("fire its", ranged), readBeam},
      {"gaze", saying({}, ranged), readGaze},
      {"lightning", saying("call down", unblockable(ranged)), readLightning},
      {"charge", saying({}, rush), readRush<ChargeComponent>},
      {"headbutt", saying({}, retaliation(rush, "headbutt")), readRush<HeadbuttAttackComponent>},
      {"potion", saying("throw its", retaliation(ranged, "throwPotion")), readPotion},
      {"rain", saying("call down", unblockable(ranged)), readRain},
  };
}

}  // namespace anabasis
