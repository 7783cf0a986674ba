#pragma once

#include "bot/perception/KindCatalogue.hpp"
#include "compat/DeprecatedHeader.hpp"
#include "compat/detail/Lore.hpp"

ANABASIS_DEPRECATED_HEADER("bot/perception/KindCatalogue.hpp");

namespace anabasis::bot {

using AttackLore [[deprecated("a Warning now carries its speed and duration")]] =
    compat::AttackLore;
using Lore [[deprecated("use KindFacts")]] = compat::Lore;
using Bestiary [[deprecated("use KindCatalogue")]] = compat::Bestiary;

[[deprecated("use factsOf")]] inline compat::Lore loreOf(const Definition& definition) {
  return compat::loreOf(factsOf(definition));
}

[[deprecated("use Definition::find")]] inline const Value* settingOf(const Definition& definition,
                                                                     std::string_view part,
                                                                     std::string_view key) {
  const Value* found = definition.source.find(part);
  return found != nullptr ? found->find(key) : nullptr;
}

}  // namespace anabasis::bot
