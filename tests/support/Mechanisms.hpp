#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

#include "support/Scenario.hpp"

// Pieces of small levels, for the tests of switches, gifts and mechanisms.

namespace anabasis {

/// A spawn with an id, and these keys in its "with".
inline std::string named(std::string_view kind, std::string_view id, Vec2 foot,
                         std::string_view with = {}, std::string_view more = {}) {
  return spawn(
      kind, foot.x, foot.y,
      fmt::format(R"("id": "{}", "with": {{{}}}{}{})", id, with, more.empty() ? "" : ", ", more));
}

/// A shut gate from floor to sky, whose id is "door".
inline std::string doorAt(float x) {
  return named("gate", "door", {x, 1}, R"("size": [1, 30], "gate": {"shut": true})");
}

/// A switch, whose id is "switch", that works "door".
inline std::string switchAt(std::string_view kind, Vec2 foot, float holds = 0,
                            std::string_view more = {}) {
  return named(kind, "switch", foot,
               fmt::format(R"("switch": {{"works": ["door"], "holds": {}}})", holds), more);
}

/// For Layout::more.
inline std::string giving(std::string_view item) {
  return fmt::format(R"("gifts": ["{}"])", item);
}

/// Fills the cells from `from` up to, but not including, `to`, counted from the bottom left.
inline void fillCells(std::vector<std::string>& map, Vec2 from, Vec2 to, char tile) {
  for (auto y = static_cast<std::size_t>(from.y); y < static_cast<std::size_t>(to.y); ++y) {
    const auto width = static_cast<std::size_t>(to.x - from.x);
    map[map.size() - 1 - y].replace(static_cast<std::size_t>(from.x), width, width, tile);
  }
}

inline bool isShut(const Scenario& scenario, std::string_view gate = "door") {
  return scenario.entity(gate).appearance().fixture.gate == GateState::Shut;
}

}  // namespace anabasis
