#include "bot/perception/KindCatalogue.hpp"

#include "components/combat/ProjectileComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/hero/rules/HeroSettings.hpp"
#include "components/movement/PhysicsMovementComponent.hpp"
#include "content/definition/PartSettings.hpp"
#include "core/Overloaded.hpp"

namespace anabasis::bot {
namespace {

Role roleOfMarker(const MarkerSettings& marker) {
  switch (marker.role) {
    case MarkerComponent::Role::Checkpoint:
      return Role::Checkpoint;
    case MarkerComponent::Role::Exit:
      return Role::Exit;
    case MarkerComponent::Role::Secret:
    case MarkerComponent::Role::Sign:
      break;
  }
  return Role::Scenery;
}

Role roleOfFixture(const FixtureSettings& fixture) {
  return std::visit(Overloaded{[](const PickupSettings&) { return Role::Pickup; },
                               [](const MarkerSettings& marker) { return roleOfMarker(marker); },
                               [](const GateSettings&) { return Role::Gate; },
                               [](const BeamTrapSettings&) { return Role::Trap; },
                               [](const StormSettings&) { return Role::Trap; },
                               [](const LooseSettings&) { return Role::Trap; },
                               // The routes deal with these.
                               [](const SwitchSettings&) { return Role::Scenery; },
                               [](const CrackedWallSettings&) { return Role::Scenery; },
                               [](const CurrentSettings&) { return Role::Scenery; },
                               [](const LiftSettings&) { return Role::Scenery; },
                               [](const CrumbleSettings&) { return Role::Scenery; },
                               [](const HazardSettings&) { return Role::Scenery; },
                               // A bot never makes for these.
                               [](const FloodSettings&) { return Role::Scenery; },
                               [](const GiftSettings&) { return Role::Scenery; },
                               [](const EncounterSettings&) { return Role::Scenery; },
                               [](const WavesSettings&) { return Role::Scenery; },
                               [](const TokenLeverSettings&) { return Role::Scenery; },
                               [](const RangeTrialSettings&) { return Role::Scenery; }},
                    fixture);
}

Role roleOf(const Definition& definition) {
  const bool canBeHurt = definition.find<HealthSettings>() != nullptr;
  if (definition.find<MovementSettings>() != nullptr) {
    const bool hostile = canBeHurt && definition.find<AttackList>() != nullptr &&
                         definition.find<NpcSettings>() == nullptr;
    return hostile ? Role::Foe : Role::Bystander;
  }
  if (const auto* all = definition.find<FixtureList>()) {
    for (const FixtureSettings& fixture : all->fixtures) {
      if (const Role role = roleOfFixture(fixture); role != Role::Scenery) {
        return role;
      }
    }
  }
  return canBeHurt && definition.find<HeroSettings>() == nullptr ? Role::Breakable : Role::Scenery;
}

}  // namespace

KindCatalogue::KindCatalogue(const Content& content, const Level& level) {
  for (const auto& [kind, definition] : content.definitions()) {
    kinds_.emplace(definition->identity.kind.hash(), factsOf(*definition));
  }
  for (const Spawn& spawn : level.spawns) {
    spawns_.emplace(spawn.label.hash(), factsOf(*spawn.definition));
  }
}

const KindFacts& KindCatalogue::of(const ActorView& actor) const {
  const auto kind = kinds_.find(actor.identity.kind.hash());
  if (kind == kinds_.end()) {
    return actor.identity.kind == projectileKind ? missile_ : scenery_;
  }
  const auto spawn = spawns_.find(actor.identity.label.hash());
  return spawn != spawns_.end() ? spawn->second : kind->second;
}

KindFacts factsOf(const Definition& definition) {
  const auto* movement = definition.find<MovementSettings>();
  return {.role = roleOf(definition),
          .flies = movement != nullptr && movement->flies,
          .definition = &definition};
}

}  // namespace anabasis::bot
