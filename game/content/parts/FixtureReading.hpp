#pragma once

#include <vector>

#include "content/definition/DefinitionBuilder.hpp"
#include "content/definition/PartSettings.hpp"
#include "data/Fields.hpp"

namespace anabasis {

/// Publishes a fixture's settings, alone and in the FixtureList. Returns them, for add().
template <class Settings>
Settings publishFixture(const Settings& settings, DefinitionBuilder& builder) {
  const auto* earlier = builder.definition.find<FixtureList>();
  FixtureList list = earlier != nullptr ? *earlier : FixtureList{};
  list.fixtures.emplace_back(settings);
  builder.publish(std::move(list));
  return builder.publish(settings);
}

/// Each id must name a spawn that has `part`.
std::vector<Name> readSpawnIds(const std::vector<Value>& ids, const char* part,
                               DefinitionBuilder& builder);

/// Reads "period", "warning", "active" and "delay".
HazardSettings readBeat(Fields& fields);

}  // namespace anabasis
