#include "content/parts/MechanismParts.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "content/Content.hpp"
#include "content/parts/FixtureReading.hpp"

namespace anabasis {
namespace {

void readSwitch(const Value& value, DefinitionBuilder& builder) {
  using enum SwitchTrigger;
  Fields fields{value};
  const Value& by = fields.required("by");
  const SwitchSettings settings{
      .trigger = by.choice<SwitchTrigger>("trigger", {{"lever", Lever},
                                                      {"weight", Weight},
                                                      {"blow", Blow},
                                                      {"touch", Touch},
                                                      {"mirror", Mirror},
                                                      {"victory", Victory}}),
      .works = readSpawnIds(fields.items("works"), switchablePart, builder),
      .holds = fields.duration("holds", 0)};
  fields.finish();
  for (const auto& [trigger, part] :
       {std::pair{Blow, "health"}, {Mirror, "beamTrap"}, {Victory, "encounter"}}) {
    if (settings.trigger == trigger && !builder.definition.has(part)) {
      by.fail(fmt::format(R"(a switch by "{}" needs "{}")", by.text(), part));
    }
  }
  publishFixture(settings, builder);
  builder.definition.builders.emplace_back([settings](Entity& entity, const SpawnContext& context) {
    entity.add<SwitchComponent>(settings, context.spawner);
  });
}

void readCrackedWall(const Value& value, DefinitionBuilder& builder) {
  Fields{value}.finish();
  publishFixture(CrackedWallSettings{}, builder);
  builder.definition.builders.emplace_back([](Entity& entity, const SpawnContext& context) {
    entity.add<CrackedWallComponent>(context.spawner);
  });
}

void readCurrent(const Value& value, DefinitionBuilder& builder) {
  // In tiles a second: the hero must be able to run against it.
  constexpr float strongestSideways = 7.0F;
  Fields fields{value};
  const Value& flow = fields.required("flow");
  CurrentSettings current{.flow = flow.vec2(-20.0F, 20.0F),
                          .onFloor = fields.number("onFloor", 1.0F, 0.0F, 1.0F),
                          .inAir = fields.number("inAir", 1.0F, 0.0F, 1.0F),
                          .beat = readBeat(fields),
                          .waits = fields.boolean("waits", false),
                          .whileAlive = readSpawnIds(fields.items("while"), "health", builder)};
  current.beat.steady = fields.optional("period") == nullptr;
  fields.finish();
  if (std::abs(current.flow.x) > strongestSideways || current.flow.y < 0.0F) {
    flow.fail(
        fmt::format("a current runs at most {} sideways, and never downwards", strongestSideways));
  }
  if (current.waits && current.flow.x != 0.0F) {
    flow.fail(R"(only a current that runs straight up can have "waits")");
  }
  builder.add<CurrentComponent>(publishFixture(current, builder));
}

void readFlood(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  FloodSettings flood;
  flood.speed = fields.number("speed", flood.speed, 0.1F, 20.0F);
  flood.delay = fields.duration("delay", flood.delay);
  fields.finish();
  builder.add<FloodComponent>(publishFixture(flood, builder));
}

void readBeamTrap(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  BeamTrapSettings trap{.beat = readBeat(fields)};
  trap.range = fields.number("range", trap.range, 2.0F, 40.0F);
  trap.damage = fields.integer("damage", trap.damage, 0);
  fields.finish();
  builder.add<BeamTrapComponent>(publishFixture(trap, builder));
}

void readStorm(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  StormSettings storm{.beat = readBeat(fields)};
  storm.beat.crushes = fields.integer("crushes", 0, 0);
  storm.width = fields.number("width", storm.width, 0.2F, 10.0F);
  storm.damage = fields.integer("damage", storm.damage, 0);
  fields.finish();
  builder.add<StormComponent>(publishFixture(storm, builder));
}

void readGift(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  GiftSettings gift{.item = builder.content.itemNamed(fields.required("item"))};
  gift.abilities =
      std::ranges::find(builder.content.items(), gift.item, &ItemSpec::name)->abilities;
  if (const Value* fight = fields.optional("for")) {
    gift.fight = readSpawnIds({*fight}, "encounter", builder).front();
  }
  fields.finish();
  builder.add<GiftComponent>(publishFixture(gift, builder));
}

void readLoose(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  LooseSettings loose{.shape = {.round = fields.boolean("round", false),
                                .density = fields.number("density", 1.0F, 0.1F, 20.0F),
                                .bounce = fields.number("bounce", 0.1F, 0.0F, 0.9F)},
                      .push = fields.vec2("push", {}, 0.0F, 30.0F),
                      .topples = fields.boolean("topples", false),
                      .rolls = fields.number("rolls", 0.0F, 0.0F, 20.0F),
                      .starts = fields.boolean("starts", false),
                      .returnsAfter = fields.duration("returnsAfter", 0),
                      .damage = fields.integer("damage", 0, 0),
                      .heroDamage = fields.integer("heroDamage", 0, 0),
                      .fragile = fields.boolean("fragile", false)};
  if (const Value* chain = fields.optional("chain")) {
    loose.chain = chain->integer(0, 100);
  }
  fields.finish();
  builder.add<LooseComponent>(publishFixture(loose, builder));
}

}  // namespace

std::vector<PartType> mechanismParts() {
  return {
      {"cracked", readCrackedWall, {"gate"}},
      {"current", readCurrent, {}, {"movement", "hero"}},
      {"flood", readFlood, {}, {"movement", "hero"}},
      {"beamTrap", readBeamTrap, {}, {"movement", "hero"}},
      {"storm", readStorm, {}, {"movement", "hero"}},
      {"gift", readGift, {}, {"movement", "hero", "lift", "gate", "crumble"}},
      {"loose", readLoose, {"health"}, {"movement", "hero", "lift", "gate", "crumble", "gift"}},
      {"switch", readSwitch, {}, {"hero"}},
  };
}

}  // namespace anabasis
