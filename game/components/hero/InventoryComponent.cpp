#include "components/hero/InventoryComponent.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "components/health/HealthComponent.hpp"
#include "components/hero/HeroShield.hpp"
#include "components/hero/PoisonEffectComponent.hpp"
#include "entities/Entity.hpp"
#include "entities/LifeEvents.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void InventoryComponent::create() {
  notice_.reserve(longLine);
  belongings_.quest.title.reserve(longLine);
  entity().get<HealthComponent>().extend(bonus(&ItemSpec::maxHealth));
  entity().events().on(events::died, [this] { regeneration_.stop(); });
}

const ItemSpec& InventoryComponent::item(const Name& name) const {
  const auto found = std::ranges::find(catalogue_, name, &ItemSpec::name);
  return catalogue_.at(static_cast<std::size_t>(found - catalogue_.begin()));
}

int InventoryComponent::owned(const Name& name) const {
  const auto found = belongings_.owned.find(name);
  return found != belongings_.owned.end() ? found->second : 0;
}

int InventoryComponent::bonus(int ItemSpec::*figure) const {
  int sum = 0;
  for (const ItemSpec& each : catalogue_) {
    sum += each.*figure != 0 ? each.*figure * owned(each.name) : 0;
  }
  return sum;
}

Abilities InventoryComponent::abilities() const {
  Abilities all;
  for (const ItemSpec& each : catalogue_) {
    all = each.abilities != Abilities{} && owned(each.name) > 0 ? all | each.abilities : all;
  }
  return all;
}

bool InventoryComponent::hasRoomFor(const Name& name) const {
  const ItemSpec& wanted = item(name);
  return !wanted.isUsable() || owned(name) < wanted.limit;
}

std::string InventoryComponent::whyNoRoomFor(const Name& name) const {
  std::string reason;
  if (!hasRoomFor(name)) {
    writeLimitOf(name, reason);
  }
  return reason;
}

void InventoryComponent::writeLimitOf(const Name& name, std::string& text) const {
  fmt::format_to(std::back_inserter(text), "You cannot carry more than {}.", item(name).limit);
}

void InventoryComponent::buy(const ItemSpec& item) {
  belongings_.gold -= item.price;
  ++countIn(belongings_.bought, item.name);
  give(item.name);
}

void InventoryComponent::give(const Name& name) {
  // A new item must not slip under the item key in place of the chosen one.
  if (const ItemSpec* kept = chosen()) {
    cursor_ = static_cast<std::size_t>(kept - catalogue_.data());
  }
  if (owned(name) < Belongings::mostOfAnItem) {
    ++countIn(belongings_.owned, name);
    entity().get<HealthComponent>().extend(item(name).maxHealth);
  }
}

void InventoryComponent::award(const Name& name) {
  give(name);
  gift_ = name;
  awardedAt_ = time().now();
  scene().record(journal::GiftWon{name});
  entity().cue("gift", name);
}

Name InventoryComponent::newGift() const {
  return time().since(awardedAt_) < 6 * ticksPerSecond ? gift_ : Name{};
}

void InventoryComponent::takeAway(const Name& name, int count) {
  countIn(belongings_.owned, name) = std::max(owned(name) - count, 0);
}

const ItemSpec* InventoryComponent::usableFrom(std::size_t index) const {
  for (std::size_t step = 0; step < catalogue_.size(); ++step) {
    const ItemSpec& each = catalogue_[(index + step) % catalogue_.size()];
    if (each.isUsable() && owned(each.name) > 0) {
      return &each;
    }
  }
  return nullptr;
}

const ItemSpec* InventoryComponent::chosen() const {
  return usableFrom(cursor_);
}

void InventoryComponent::update(Phase /*phase*/) {
  const auto& controls = entity().get<HeroControls>();
  if (controls.pressed(Button::Cycle) && chosen() != nullptr) {
    cursor_ = static_cast<std::size_t>(chosen() - catalogue_.data()) + 1;
    entity().cue("menuMove");
  }
  if (controls.pressed(Button::Item)) {
    if (const ItemSpec* item = chosen()) {
      use(*item);
    } else {
      refuse("You carry nothing to use.");
    }
  }
  if (const int amount = regeneration_.take(time().now()); amount > 0) {
    entity().get<HealthComponent>().heal(amount);
    entity().cue("heal");
  }
}

void InventoryComponent::use(const ItemSpec& item) {
  auto& health = entity().get<HealthComponent>();
  auto& poison = entity().get<PoisonEffectComponent>();
  const bool mends =
      (item.heals > 0 || item.regenerates.times > 0) && health.current() < health.max();
  const bool cures = item.curesPoison && poison.isActive();
  if (!mends && !cures && item.aegis == 0) {
    refuse(item.curesPoison ? "You are not poisoned." : "You are not hurt.");
    return;
  }
  if ((item.regenerates.times > 0 && regeneration_.isRunning()) ||
      (item.aegis > 0 && entity().get<HeroShield>().aegisLeft() > 0)) {
    refuse("The last one is still at work.");
    return;
  }
  takeAway(item.name, 1);
  health.heal(item.heals);
  if (item.regenerates.times > 0) {
    regeneration_.start(item.regenerates, time().now());
  }
  if (cures) {
    poison.cure();
  }
  if (item.aegis > 0) {
    entity().get<HeroShield>().grantAegis(item.aegis);
  }
  entity().cue(item.aegis > 0 ? "aegis" : "drink", item.name);
}

void InventoryComponent::notify(std::string_view text, std::string_view more) {
  notice_.assign(text).append(more);
  noticeAt_ = time().now();
}

void InventoryComponent::notifyOfLimit(const Name& name) {
  notify({});
  writeLimitOf(name, notice_);
}

void InventoryComponent::refuse(std::string_view reason) {
  notify(reason);
  entity().cue("refuse");
}

std::string_view InventoryComponent::notice() const {
  return time().since(noticeAt_) < 3 * ticksPerSecond ? notice_ : std::string_view{};
}

void InventoryComponent::describe(Appearance& appearance) const {
  for (const ItemSpec& each : catalogue_) {
    if (!each.isUsable() && owned(each.name) > 0 && each.name != belongings_.quest.wants) {
      appearance.worn.push_back(each.name);
    }
  }
}

void InventoryComponent::addTo(StateHash& hash) const {
  hash.add(belongings_.gold, belongings_.quest.stage, regenerationLeft());
  for (const auto& [name, count] : belongings_.owned) {
    hash.add(name, count);
  }
}

}  // namespace anabasis
