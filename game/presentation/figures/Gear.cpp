#include "presentation/figures/Gear.hpp"

#include <algorithm>
#include <string>

#include "data/Fields.hpp"

namespace anabasis {
namespace {

GearRule readGearRule(const Value& value, std::vector<Value>& sprites) {
  const auto indexOf = [&](const std::string& name) {
    return static_cast<std::size_t>(std::ranges::find(sprites, name, &Value::text) -
                                    sprites.begin());
  };
  Fields fields{value};
  GearRule rule;
  for (const Value& item : fields.required("with").items()) {
    rule.items.push_back(item.name());
  }
  for (const Value& name : fields.items("shows")) {
    if (const std::size_t sprite = indexOf(name.text()); sprite < sprites.size()) {
      rule.shows.push_back(sprite);
    }
  }
  for (const Value& swap : fields.members("swaps")) {
    const std::size_t replacement = indexOf(swap.text());
    if (const std::size_t sprite = indexOf(swap.key()); sprite < sprites.size()) {
      rule.swaps.emplace_back(sprite, replacement);
      if (replacement == sprites.size()) {
        sprites.push_back(swap);
      }
    }
  }
  fields.finish();
  return rule;
}

}  // namespace

std::vector<GearRule> readGearRules(const Value& list, std::vector<Value>& sprites) {
  std::vector<GearRule> rules;
  for (const Value& rule : list.items()) {
    rules.push_back(readGearRule(rule, sprites));
  }
  return rules;
}

std::vector<std::optional<std::size_t>> spritesWhenWearing(std::span<const GearRule> rules,
                                                           std::size_t spriteCount,
                                                           std::span<const Name> worn) {
  std::vector<std::optional<std::size_t>> drawn(spriteCount);
  for (std::size_t sprite = 0; sprite < spriteCount; ++sprite) {
    drawn[sprite] = sprite;
  }
  const auto isWorn = [&](const Name& item) { return std::ranges::find(worn, item) != worn.end(); };
  for (const GearRule& rule : rules) {
    if (std::ranges::all_of(rule.items, isWorn)) {
      for (const auto& [sprite, replacement] : rule.swaps) {
        drawn[sprite] = replacement;
      }
    } else {
      for (const std::size_t sprite : rule.shows) {
        drawn[sprite].reset();
      }
    }
  }
  return drawn;
}

}  // namespace anabasis
