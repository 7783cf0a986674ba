#include "ai/tokens/AITokenSource.hpp"
#include "components/hero/HeroClimb.hpp"
#include "components/hero/HeroDash.hpp"
#include "components/hero/HeroJavelin.hpp"
#include "components/hero/HeroMotor.hpp"
#include "components/hero/HeroRam.hpp"
#include "components/hero/HeroRescue.hpp"
#include "components/hero/HeroRiposte.hpp"
#include "components/hero/HeroShield.hpp"
#include "components/hero/HeroSpear.hpp"
#include "components/hero/InventoryComponent.hpp"
#include "components/hero/PetrifiedComponent.hpp"
#include "components/hero/PoisonEffectComponent.hpp"
#include "components/hero/ShopDisplay.hpp"
#include "content/definition/Vocabulary.hpp"

namespace anabasis {
namespace {

MotorSettings readRun(Fields& fields) {
  return {.speed = fields.required("speed").number(0.5F, 40.0F),
          .secondsToFullSpeed = fields.required("toFullSpeed").number(0.01F, 10.0F),
          .whileShielding = fields.required("whileShielding").number(0.0F, 1.0F),
          .whileThrusting = fields.required("whileThrusting").number(0.0F, 1.0F),
          .lightness = fields.required("lightness").number(0.0F, 3.0F),
          .hitStun = fields.required("hitStun").duration()};
}

JumpSettings readJump(Fields& fields) {
  return {.tapHeight = fields.required("tap").number(0.1F, 10.0F),
          .heldHeight = fields.required("held").number(0.1F, 10.0F),
          .secondsToPeak = fields.required("toPeak").number(0.2F, 5.0F),
          .fallSpeed = fields.required("fallSpeed").number(1.0F, 60.0F),
          .coyote = fields.required("coyoteTicks").integer(0, 60),
          .buffer = fields.required("bufferTicks").integer(0, 60),
          .cornerSlide = fields.required("cornerSlide").number(0.0F, 0.5F),
          .bounceHeight = fields.required("bounce").number(0.0F, 10.0F),
          .glideSpeed = fields.number("glideSpeed", JumpSettings{}.glideSpeed, 1.0F, 20.0F)};
}

DashSettings readDash(Fields& fields) {
  return {.length = fields.required("length").number(0.0F, 10.0F),
          .duration = fields.required("duration").duration(0.1F),
          .cooldown = fields.required("cooldown").duration()};
}

SpearSettings readSpear(Fields& fields) {
  SpearSettings spear{.reach = fields.required("reach").number(0.5F, 20.0F),
                      .chainWindow = fields.required("chainWindow").duration()};
  const Value& chain = fields.required("chain");
  for (const Value& item : chain.items()) {
    Fields thrust{item};
    spear.chain.push_back({.damage = thrust.required("damage").integer(0, 100'000),
                           .duration = thrust.required("duration").duration(0.1F),
                           .knockback = thrust.required("knockback").number(0.0F, 40.0F)});
    thrust.finish();
  }
  if (spear.chain.empty() || spear.chain.size() > 3) {
    chain.fail("the chain must have from 1 to 3 thrusts");
  }
  return spear;
}

JavelinSettings readJavelin(Fields& fields) {
  return {.count = fields.required("count").integer(0, 99),
          .damage = fields.required("damage").integer(0, 100'000),
          .speed = fields.required("speed").number(0.5F, 60.0F),
          .cooldown = fields.required("cooldown").duration()};
}

ShieldSettings readShield(Fields& fields) {
  const ShieldSettings usual;
  return {.parryWindow = fields.required("parryTicks").integer(0, 60),
          .parryCooldown = fields.required("parryCooldown").duration(),
          .breaksAfter = fields.integer("breaksAfter", usual.breaksAfter, 1),
          .strainLasts = fields.duration("strainLasts", usual.strainLasts),
          .breakStun = fields.duration("breakStun", usual.breakStun),
          .brokenFor = fields.duration("brokenFor", usual.brokenFor)};
}

void readHero(const Value& value, DefinitionBuilder& builder) {
  Fields hero{value};
  const auto section = [&hero](std::string_view key, auto read) {
    Fields fields{hero.required(key)};
    auto settings = read(fields);
    fields.finish();
    return settings;
  };
  HeroSettings settings;
  settings.movement.dash = section("dash", readDash);
  settings.movement.climbSpeed = hero.required("climbSpeed").number(0.5F, 30.0F);
  settings.spear = section("spear", readSpear);
  settings.javelin = section("javelin", readJavelin);
  settings.shield = section("shield", readShield);
  settings.movement.jump = section("jump", readJump);
  settings.movement.run = section("run", readRun);
  builder.publish(settings);

  // Within a phase they run in this order: the shop takes its keys first, and a thrust lowers the
  // shield.
  builder.add<PhysicsComponent>();
  builder.add<HeroControls>();
  builder.add<ShopDisplay>();
  builder.add<HeroDash>();
  builder.add<HeroClimb>();
  builder.add<HeroSpear>(settings.spear);
  builder.add<HeroJavelin>(settings.javelin);
  builder.add<HeroShield>(settings.shield);
  builder.add<HeroJump>();
  builder.add<HeroRiposte>();
  builder.add<HeroRam>();
  builder.add<HeroMotor>(settings.movement);
  builder.add<HeroRescue>(hero.required("hazardDamage").integer(0));
  builder.add<PetrifiedComponent>();
  builder.add<PoisonEffectComponent>();
  builder.definition.builders.emplace_back([](Entity& entity, const SpawnContext& context) {
    entity.add<InventoryComponent>(context.items, context.belongings);
    entity.add<AITokenSource>(context.tokenPools);
  });
  hero.finish();
}

}  // namespace

PartType heroPart() {
  return {"hero", readHero, {"health"}, {"movement", "pickup", "marker", "lift"}};
}

}  // namespace anabasis
