#include "bot/goals/Errands.hpp"

#include <algorithm>

#include "bot/goals/Shopping.hpp"
#include "content/definition/PartSettings.hpp"

namespace anabasis::bot {
namespace {

// In tiles, there and back.
constexpr float worthOfCoin = 20.0F;
constexpr float worthOfGem = 40.0F;
constexpr float worthOfHealth = 30.0F;
constexpr float worthOfCheckpoint = 40.0F;
constexpr float worthOfItem = 90.0F;
constexpr float worthOfVisit = 90.0F;
/// He knows where items and NPCs are. Anything less he must have on his screen.
constexpr Vec2 onScreen{14.0F, 8.0F};
constexpr float nearEnoughToStop = 1.5F;

constexpr Ticks betweenLooks = toTicks(0.2F);
constexpr Ticks betweenShopKeys = toTicks(0.2F);
constexpr Ticks longestErrand = toTicks(20.0F);
/// Each tick of standing still for it counts as so many more.
constexpr Ticks impatience = 6;
constexpr Ticks oneLine = toTicks(2.0F);

float worthOfPickup(const PickupSettings& pickup, const HeroView& hero) {
  if (pickup.heals > 0) {
    return 2 * (hero.maxHealth - hero.health) >= pickup.heals ? worthOfHealth : 0.0F;
  }
  if (pickup.gold > 0) {
    return pickup.gold > 1 ? worthOfGem : worthOfCoin;
  }
  return worthOfItem;
}

float worthOfNpc(const NpcSettings& npc, const HeroView& hero) {
  const QuestLog& quest = hero.quest;
  const bool hasNews = quest.stage == QuestLog::Stage::Unheard ||
                       (quest.stage == QuestLog::Stage::Active && hero.questFound >= quest.count);
  const bool hasBusiness = (npc.keepsShop && hero.gold > 0) || (npc.givesQuest && hasNews);
  return hasBusiness ? worthOfVisit : 0.0F;
}

}  // namespace

std::optional<Intent> Errands::act(const CombatState& state, const Situation& situation) {
  const ActorView* actor = situation.view.find(errand_.id);
  if (errand_.id && (actor == nullptr || situation.now > errand_.givesUpAt)) {
    // The way to an NPC is long, and a lift or a gate may have used up its time.
    constexpr int triesForAnNpc = 3;
    const bool isUnmetNpc =
        actor != nullptr && kinds_.of(*actor).role == Role::Bystander && errand_.visited == 0;
    if (!isUnmetNpc || ++tries_[errand_.label] == triesForAnNpc) {
      settled_.insert(errand_.label);
    }
    actor = nullptr;
  } else if (actor != nullptr && errand_.visited == 0 && worthOf(*actor, situation) == 0.0F) {
    actor = nullptr;
  }
  if (actor == nullptr && (errand_.id || situation.now - lookedAt_ >= betweenLooks)) {
    actor = choose(situation);
    lookedAt_ = situation.now;
    errand_ = actor != nullptr
                  ? Errand{actor->id, actor->identity.label, situation.now + longestErrand}
                  : Errand{};
  }
  const std::optional<Intent> intent =
      actor != nullptr ? pursue(*actor, state, situation) : std::nullopt;
  if (!intent) {
    errand_ = {};
  }
  return intent;
}

float Errands::worthOf(const ActorView& actor, const Situation& situation) const {
  const KindFacts& facts = kinds_.of(actor);
  if (facts.role == Role::Checkpoint) {
    return actor.appearance.fixture.marker == MarkerState::Unvisited ? worthOfCheckpoint : 0.0F;
  }
  if (!careful_) {
    return 0.0F;
  }
  switch (facts.role) {
    case Role::Pickup:
      return worthOfPickup(facts.definition->get<PickupSettings>(), situation.view.hero);
    case Role::Breakable:
      return facts.definition->drops.empty() ? 0.0F : worthOfCoin;
    case Role::Bystander: {
      const auto* npc = facts.definition->find<NpcSettings>();
      return npc != nullptr ? worthOfNpc(*npc, situation.view.hero) : 0.0F;
    }
    case Role::Scenery:
    case Role::Foe:
    case Role::Missile:
    case Role::Checkpoint:
    case Role::Exit:
    case Role::Gate:
    case Role::Trap:
      break;
  }
  return 0.0F;
}

const ActorView* Errands::choose(const Situation& situation) {
  const Vec2 hero = situation.hero.position;
  std::vector<const ActorView*> wanted;
  for (const ActorView& actor : situation.view.actors) {
    const float worth = worthOf(actor, situation);
    const bool isNoticed =
        worth >= worthOfItem || Box::around(hero, onScreen).contains(actor.position);
    if (worth > 0.0F && isNoticed && !settled_.contains(actor.identity.label)) {
      wanted.push_back(&actor);
    }
  }
  std::ranges::stable_sort(wanted, {},
                           [&](const ActorView* actor) { return distance(hero, actor->position); });
  for (const ActorView* actor : wanted) {
    if (navigator_.isWithinDetour(actor->position, worthOf(*actor, situation), situation)) {
      return actor;
    }
  }
  return nullptr;
}

std::optional<Intent> Errands::pursue(const ActorView& actor, const CombatState& state,
                                      const Situation& situation) {
  const Role role = kinds_.of(actor).role;
  const Box body = Box::standingAt(actor.position, actor.size);
  const bool answers = !actor.appearance.prompt.empty() || !actor.appearance.speech.empty();
  if (role == Role::Bystander && state.grounded &&
      (situation.view.shop ||
       (answers && distance(actor.position, state.foot) < nearEnoughToStop))) {
    return visit(actor, situation);
  }
  if (role == Role::Breakable) {
    if (const auto thrust = striker_.thrust(body, state, situation)) {
      return Intent{*thrust};
    }
  }
  if (situation.hero.position == situation.hero.previousPosition) {
    errand_.givesUpAt -= impatience;
  }
  return navigator_.towards(actor.position, situation);
}

std::optional<Intent> Errands::visit(const ActorView& npc, const Situation& situation) {
  const Ticks visited = ++errand_.visited;
  ++errand_.givesUpAt;
  if (!kinds_.of(npc).definition->get<NpcSettings>().keepsShop) {
    if (visited < oneLine) {
      return Intent{};
    }
    // If the talk changed nothing, another would not either.
    if (worthOf(npc, situation) > 0.0F) {
      settled_.insert(npc.identity.label);
    }
    return std::nullopt;
  }
  if (visited % betweenShopKeys != 0) {
    return Intent{};
  }
  if (!situation.view.shop) {
    return Intent{{Button::Interact}};
  }
  if (const std::optional<Button> key = nextShopKey(*situation.view.shop, items_)) {
    return Intent{{*key}};
  }
  errand_.givesUpAt = situation.now;
  return Intent{{Button::Interact}};
}

}  // namespace anabasis::bot
