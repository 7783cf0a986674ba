#include "world/view/ViewBuilder.hpp"

#include <algorithm>

#include "ai/tasks/AITaskComponent.hpp"
#include "components/combat/AttackComponent.hpp"
#include "components/combat/BossComponent.hpp"
#include "components/fixtures/EncounterComponent.hpp"
#include "components/fixtures/RangeTrialComponent.hpp"
#include "components/fixtures/WavesComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/hero/HeroJavelin.hpp"
#include "components/hero/HeroMotor.hpp"
#include "components/hero/HeroShield.hpp"
#include "components/hero/InventoryComponent.hpp"
#include "components/hero/PetrifiedComponent.hpp"
#include "components/hero/PoisonEffectComponent.hpp"
#include "components/hero/ShopDisplay.hpp"
#include "components/hero/rules/HeroArms.hpp"
#include "components/tasks/TaskRanges.hpp"

namespace anabasis {
namespace {

/// A camera against the edge of the map shows a whole screen to one side of the hero.
constexpr Vec2 viewReach{34.0F, 21.0F};

HeroMoveView viewOfMove(const Entity& hero) {
  const HeroState& state = hero.get<HeroMotor>().state();
  const Ticks now = hero.scene().time().now();
  return {
      .mode = state.modeAt(now),
      .dashTicksLeft = std::max(state.dashEndsAt - now, 0),
      .thrust = hero_rules::isThrusting(state, now) ? std::optional{state.thrust} : std::nullopt,
      .throwTicksLeft = std::max(state.throwEndsAt - now, 0),
      .drift = hero.get<PhysicsComponent>().drift(),
      .guard = state.guard,
      .gliding = state.gliding};
}

HeroView viewOfHero(const Entity& hero) {
  const auto& health = hero.get<HealthComponent>();
  const auto& javelin = hero.get<HeroJavelin>();
  const auto& inventory = hero.get<InventoryComponent>();
  const Belongings& belongings = inventory.belongings();
  HeroView view{.id = hero.id(),
                .health = health.current(),
                .maxHealth = health.max(),
                .gold = belongings.gold,
                .javelins = javelin.remaining(),
                .maxJavelins = javelin.capacity(),
                .grounded = hero.get<PhysicsComponent>().isGrounded(),
                .effects = {{EffectView::poison, hero.get<PoisonEffectComponent>().ticksLeft()},
                            {EffectView::regeneration, inventory.regenerationLeft()},
                            {EffectView::aegis, hero.get<HeroShield>().aegisLeft()},
                            {EffectView::petrified, hero.get<PetrifiedComponent>().ticksLeft()}},
                .notice = std::string{inventory.notice()},
                .quest = belongings.quest,
                .questFound = inventory.owned(belongings.quest.wants),
                .move = viewOfMove(hero),
                .guardStrain = hero.get<HeroShield>().strain(),
                .abilities = inventory.abilities(),
                .newGift = inventory.newGift()};
  std::erase_if(view.effects, [](const EffectView& effect) { return effect.ticksLeft == 0; });
  if (!view.newGift.empty()) {
    view.newGiftTitle = inventory.item(view.newGift).title;
    view.newGiftText = inventory.item(view.newGift).text;
  }
  if (const ItemSpec* item = inventory.chosen()) {
    view.item = {item->name, item->title, inventory.owned(item->name)};
  }
  return view;
}

std::optional<ShopView> viewOfShop(const Entity& hero) {
  const auto& shop = hero.get<ShopDisplay>();
  const Entity* keeper = hero.scene().find(shop.offer().keeper);
  if (keeper == nullptr) {
    return std::nullopt;
  }
  const auto& inventory = hero.get<InventoryComponent>();
  ShopView view{
      .keeper = keeper->identity().title, .selected = shop.selected(), .message = shop.message()};
  for (const Name& name : shop.offer().stock) {
    const ItemSpec& item = inventory.item(name);
    view.rows.push_back({name, item.title, item.text, item.price, inventory.owned(name),
                         shop.isSoldOut(item), shop.refusalOf(item)});
  }
  return view;
}

RangeTrialView viewOfTrial(const Entity& subject, const RangeTrialComponent& trial) {
  const auto& brain = subject.get<AITaskComponent>();
  const AttackComponent* attack = subject.get<AttackerComponent>().running();
  RangeTrialView view{.subject = subject.id(),
                      .distance = subject.get<PerceptionComponent>().distance(),
                      .attack = attack != nullptr ? attack->spec().name : Name{},
                      .stations = trial.stations()};
  for (const TaskRange& range : attackRangesFirst(brain)) {
    const PriorityTask* task = range.candidate->task.get();
    view.tasks.push_back({.name = task->getName(),
                          .priority = range.candidate->priority,
                          .running = task == brain.currentTask(),
                          .from = range.from,
                          .to = range.to,
                          .attacks = range.attacks});
  }
  return view;
}

TokensView viewOfTokens(const Scene& scene) {
  const auto& source = scene.hero()->get<AITokenSource>();
  TokensView view{.rationing = source.isRationing()};
  for (const TokenPool& pool : source.pools()) {
    const auto waiting = static_cast<int>(pool.waiters(scene.time().now()).size());
    TokenPoolView& shown = view.pools.emplace_back(
        TokenPoolView{pool.data().tag, {}, waiting, pool.line().hasHadHolders()});
    for (const AIToken& token : pool.tokens()) {
      const AITokenHolder* holder = token.holder();
      shown.tokens.push_back(
          {token.state(), holder != nullptr ? holder->entity().identity().title : ""});
    }
  }
  for (const Entity* entity : scene.entities()) {
    const auto* attacker = entity->find<AttackerComponent>();
    const AttackComponent* attack = attacker != nullptr ? attacker->running() : nullptr;
    view.attackers += attack != nullptr && attack->phase() != AttackPhase::Claim ? 1 : 0;
  }
  return view;
}

void addActor(const Entity& entity, View& view) {
  const Identity& identity = entity.identity();
  if (!identity.figure.empty() || !identity.sprite.empty() || entity.id() == view.hero.id) {
    view.actors.push_back({entity.id(), identity, entity.previousPosition(), entity.position(),
                           entity.size(), entity.facing(), entity.appearance()});
  }
}

void addToView(const Entity& entity, const Level& level, View& view) {
  const Identity& identity = entity.identity();
  addActor(entity, view);
  if (const auto* boss = entity.find<BossComponent>(); boss != nullptr && boss->isEngaged()) {
    const auto& health = entity.get<HealthComponent>();
    const BossSettings& settings = boss->settings();
    view.boss = {identity.title,   health.current(), health.max(),
                 entity.id(),      settings.epithet, boss->stage(),
                 boss->progress(), boss->phase(),    settings.phasesAt};
    view.music = settings.music.empty() ? view.music : settings.music;
  }
  if (const auto* trial = entity.find<RangeTrialComponent>()) {
    view.rangeTrial = viewOfTrial(entity, *trial);
  }
  const auto* encounter = entity.find<EncounterComponent>();
  if (encounter != nullptr && encounter->isFighting()) {
    view.arena = encounter->room();
    // A boss's own music comes first.
    if (!encounter->music().empty() && view.music == level.music) {
      view.music = encounter->music();
    }
  }
}

}  // namespace

View buildView(const Scene& scene, const Level& level) {
  const Entity& hero = *scene.hero();
  View view{.hero = viewOfHero(hero), .shop = viewOfShop(hero), .music = level.music};
  const Box nearby = Box::around(hero.centre(), viewReach);
  for (const Entity* entity : scene.entities()) {
    if (nearby.overlaps(entity->bounds())) {
      addToView(*entity, level, view);
    }
    if (const auto* waves = entity->find<WavesComponent>()) {
      view.waves = {waves->wave(), waves->foesLeft(), waves->score()};
    }
  }
  if (level.showsTokens) {
    view.tokens = viewOfTokens(scene);
  }
  return view;
}

void addFarActors(const Scene& scene, const Box& area, View& view) {
  const Box nearby = Box::around(scene.hero()->centre(), viewReach);
  if (nearby.contains(area.min) && nearby.contains(area.max)) {
    return;
  }
  for (const Entity* entity : scene.entities()) {
    if (area.overlaps(entity->bounds()) && !nearby.overlaps(entity->bounds())) {
      addActor(*entity, view);
    }
  }
}

}  // namespace anabasis
