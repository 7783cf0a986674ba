#include "Throng.hpp"

#include <fmt/format.h>

#include "core/Random.hpp"

namespace anabasis {
namespace {

struct Tiers {
  int across;
  int up;
  int platformLength;
};

// In tiles.
constexpr int tierHeight = 7;
constexpr int gapLength = 4;

Tiers tiersFor(int creatures, Packing packing) {
  constexpr int perPlatform = 10;
  constexpr int across = 10;
  const int platforms = (creatures + perPlatform - 1) / perPlatform;
  return packing == Packing::Crowded ? Tiers{1, 1, 60}
                                     : Tiers{across, (platforms + across - 1) / across, 36};
}

Vec2 leftEndOf(int platform, const Tiers& tiers) {
  const int x = platform % tiers.across * (tiers.platformLength + gapLength) + gapLength / 2;
  const int y = platform / tiers.across * tierHeight + 1;
  return {static_cast<float>(x), static_cast<float>(y)};
}

TileMap mapOf(const Tiers& tiers) {
  TileMap map{tiers.across * (tiers.platformLength + gapLength), (tiers.up + 1) * tierHeight};
  for (int platform = 0; platform < tiers.across * tiers.up; ++platform) {
    const Vec2 left = leftEndOf(platform, tiers);
    for (int x = 0; x < tiers.platformLength; ++x) {
      map.set(TileMap::cellOf(left.x) + x, TileMap::cellOf(left.y) - 1, Tile::Solid);
    }
  }
  return map;
}

std::vector<std::shared_ptr<const Definition>> kindsWithTasks() {
  std::vector<std::shared_ptr<const Definition>> kinds;
  for (const auto& [name, definition] : gameContent().definitions()) {
    if (definition->has("tasks") && !definition->isAbstract) {
      kinds.push_back(definition);
    }
  }
  return kinds;
}

}  // namespace

const Content& gameContent() {
  static const Content content{ContentFiles::shipped()};
  return content;
}

Level throng(int creatures, Packing packing) {
  const Tiers tiers = tiersFor(creatures, packing);
  const auto length = static_cast<float>(tiers.platformLength);
  const Content::Definitions& definitions = gameContent().definitions();
  Level level{.id = "throng", .map = mapOf(tiers)};
  const int middle = tiers.up / 2 * tiers.across + tiers.across / 2;
  level.spawns.push_back(
      {"hero", definitions.at("hero"), leftEndOf(middle, tiers) + Vec2{length / 2, 0.0F}});

  Random random{1};
  const auto add = [&](const std::shared_ptr<const Definition>& kind, int platform) {
    const Name label{fmt::format("{}-{}", kind->identity.kind.text(), level.spawns.size())};
    level.spawns.push_back(
        {label, kind,
         leftEndOf(platform, tiers) + Vec2{random.between(2.0F, length - 2.0F), 0.0F}});
  };
  const auto kinds = kindsWithTasks();
  for (int index = 0; index < creatures; ++index) {
    const int platform = index * tiers.across * tiers.up / creatures;
    add(kinds[static_cast<std::size_t>(index) % kinds.size()], platform);
    if (index % 20 == 0) {
      add(definitions.at(index % 40 == 0 ? "battery" : "medikit"), platform);
    }
  }
  return level;
}

}  // namespace anabasis
