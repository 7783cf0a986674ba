#include "bot/goals/Medicine.hpp"

#include <algorithm>

namespace anabasis::bot {
namespace {

constexpr Ticks betweenPresses = toTicks(0.2F);

bool isNeeded(const ItemSpec& item, const Situation& situation) {
  const HeroView& hero = situation.view.hero;
  const bool isLow = 2 * hero.health <= hero.maxHealth;
  return (item.heals > 0 && isLow) ||
         (item.regenerates.times > 0 && isLow &&
          !situation.heroIsUnder(EffectView::regeneration)) ||
         (item.curesPoison && situation.heroIsUnder(EffectView::poison)) ||
         (item.aegis > 0 && isLow && situation.view.boss &&
          !situation.heroIsUnder(EffectView::aegis));
}

}  // namespace

std::optional<Button> Medicine::keyToPress(const Situation& situation) {
  const HeroView& hero = situation.view.hero;
  const auto needed = [&](const ItemSpec& item) { return isNeeded(item, situation); };
  if (!hero.item || situation.now - pressedAt_ < betweenPresses ||
      std::ranges::none_of(items_, needed)) {
    return std::nullopt;
  }
  pressedAt_ = situation.now;
  const Name& chosen = hero.item->name;
  if (needed(*std::ranges::find(items_, chosen, &ItemSpec::name))) {
    return Button::Item;
  }
  if (hero.health != lookedAtHealth_) {
    lookedAtHealth_ = hero.health;
    lookedAt_.clear();
  }
  if (std::ranges::count(lookedAt_, chosen) > 0) {
    return std::nullopt;
  }
  lookedAt_.push_back(chosen);
  return Button::Cycle;
}

}  // namespace anabasis::bot
