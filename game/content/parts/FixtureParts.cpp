#include "components/fixtures/CrumbleComponent.hpp"
#include "components/fixtures/EncounterComponent.hpp"
#include "components/fixtures/GateComponent.hpp"
#include "components/fixtures/HazardComponent.hpp"
#include "components/fixtures/LiftComponent.hpp"
#include "components/fixtures/MarkerComponent.hpp"
#include "components/fixtures/PickupComponent.hpp"
#include "components/fixtures/RangeTrialComponent.hpp"
#include "components/fixtures/TokenLeverComponent.hpp"
#include "components/fixtures/WavesComponent.hpp"
#include "content/Content.hpp"
#include "content/definition/PartSettings.hpp"
#include "content/parts/FixtureReading.hpp"

namespace anabasis {
namespace {

void readPickup(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  PickupSettings pickup{.gold = fields.integer("gold", 0, 0, 10'000),
                        .heals = fields.integer("heals", 0, 0)};
  if (const Value* item = fields.optional("item")) {
    pickup.item = builder.content.itemNamed(*item);
  }
  fields.finish();
  builder.add<PickupComponent>(publishFixture(pickup, builder));
}

void readMarker(const Value& value, DefinitionBuilder& builder) {
  using Role = MarkerComponent::Role;
  Fields fields{value};
  const auto role = fields.required("role").choice<Role>("role", {{"checkpoint", Role::Checkpoint},
                                                                  {"exit", Role::Exit},
                                                                  {"secret", Role::Secret},
                                                                  {"sign", Role::Sign}});
  builder.definition.isSecret = role == Role::Secret;
  const MarkerSettings marker = publishFixture(MarkerSettings{role, fields.text("text")}, builder);
  builder.add<MarkerComponent>(marker.role, marker.text);
  fields.finish();
}

void readLift(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  LiftSettings lift;
  lift.travel = fields.vec2("travel", lift.travel, -200.0F, 200.0F);
  lift.speed = fields.number("speed", lift.speed, 0.1F, 10.0F);
  lift.rest = fields.duration("rest", lift.rest);
  lift.waits = fields.boolean("waits", false);
  lift.moors = fields.boolean("moors", false);
  fields.finish();
  builder.add<LiftComponent>(publishFixture(lift, builder));
}

void readCrumble(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  const CrumbleSettings crumble{.holds = fields.required("holds").duration(),
                                .returnsAfter = fields.required("returnsAfter").duration()};
  builder.add<CrumbleComponent>(publishFixture(crumble, builder));
  fields.finish();
}

void readHazard(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  HazardSettings hazard = readBeat(fields);
  hazard.steady = fields.boolean("steady", false);
  hazard.crushes = fields.integer("crushes", 0, 0);
  fields.finish();
  builder.add<HazardComponent>(publishFixture(hazard, builder));
}

void readGate(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  const GateSettings gate{.startsShut = fields.boolean("shut", false)};
  builder.add<GateComponent>(publishFixture(gate, builder));
  fields.finish();
}

void readEncounter(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  EncounterSettings encounter{.gates = readSpawnIds(fields.items("gates"), "gate", builder)};
  for (const Value& wave : fields.items("waves")) {
    encounter.waves.push_back(readSpawnIds(wave.items(), "health", builder));
  }
  if (const Value* music = fields.optional("music")) {
    encounter.music = builder.content.fileNamed("music", "music", *music);
  }
  encounter.finishes = fields.boolean("finishes", false);
  fields.finish();
  publishFixture(encounter, builder);
  builder.definition.builders.emplace_back(
      [encounter](Entity& entity, const SpawnContext& context) {
        entity.add<EncounterComponent>(encounter, context.spawner);
      });
}

void readWaves(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  WavesSettings waves{.moulds = readSpawnIds(fields.items("from"), "movement", builder)};
  waves.first = fields.integer("first", waves.first, 1, 100);
  waves.growth = fields.integer("growth", waves.growth, 0, 100);
  waves.most = fields.integer("most", waves.most, 1, 100);
  waves.pause = fields.duration("pause", waves.pause);
  fields.finish();
  publishFixture(waves, builder);
  builder.definition.builders.emplace_back([waves](Entity& entity, const SpawnContext& context) {
    entity.add<WavesComponent>(waves, context.spawner);
  });
}

void readTokenLever(const Value& value, DefinitionBuilder& builder) {
  Fields{value}.finish();
  publishFixture(TokenLeverSettings{}, builder);
  builder.add<TokenLeverComponent>();
}

void readRangeTrial(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  const Value& list = fields.required("stations");
  std::vector<float> stations;
  for (const Value& station : list.items()) {
    stations.push_back(station.number(0.0F, 100.0F));
  }
  if (stations.size() > 5) {
    list.fail("there are keys for 5 stations at most");
  }
  fields.finish();
  publishFixture(RangeTrialSettings{stations}, builder);
  builder.add<RangeTrialComponent>(stations);
}

}  // namespace

std::vector<PartType> fixtureParts() {
  return {
      {"pickup", readPickup, {}, {"movement", "health", "encounter"}},
      {"marker", readMarker, {}, {"movement"}},
      {"lift", readLift, {}, {"movement"}},
      {"crumble", readCrumble, {}, {"movement", "hero", "lift"}},
      {"hazard", readHazard, {}, {"movement", "hero"}},
      {"gate", readGate, {}, {"movement", "hero", "lift"}},
      {"encounter", readEncounter},
      {"waves", readWaves},
      {"tokenLever", readTokenLever},
      {"rangeTrial", readRangeTrial, {"health", "attacks", "tasks"}},
  };
}

}  // namespace anabasis
