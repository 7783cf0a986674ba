#include <algorithm>
#include <limits>

#include <gmock/gmock.h>

#include "ai/navigation/RouteFinder.hpp"
#include "content/MapReader.hpp"
#include "support/Scenario.hpp"
#include "support/TieredMap.hpp"

namespace anabasis {
namespace {

using testing::ElementsAre;
using testing::Optional;

TileMap terrainOf(const std::vector<std::string>& rows) {
  TileMap map{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  int y = map.height();
  for (const std::string& row : rows) {
    --y;
    int x = 0;
    for (const char symbol : row) {
      map.set(x++, y, tileOf(symbol).value());
    }
  }
  return map;
}

/// The leaps of the cheapest route, or none if there is no route.
std::optional<std::vector<LinkKind>> leapsBetween(const std::vector<std::string>& rows, Vec2 from,
                                                  Vec2 to, const Mobility& mobility = {}) {
  const TileMap map = terrainOf(rows);
  const NavGraph graph{map, mobility};
  RouteFinder finder{graph};
  const Route* route =
      finder.find(graph.footholdAt(from).value(), graph.footholdAt(to).value(), Barriers{graph});
  if (route == nullptr) {
    return std::nullopt;
  }
  std::vector<LinkKind> kinds;
  for (const Link* link : route->leaps) {
    kinds.push_back(link->kind);
  }
  return kinds;
}

/// Relaxes every link until nothing gets cheaper.
std::vector<float> costsFrom(const NavGraph& graph, NodeId start) {
  std::vector<float> costs(graph.nodes().size(), std::numeric_limits<float>::infinity());
  costs[start] = 0.0F;
  for (bool changed = true; changed;) {
    changed = false;
    for (const NavNode& node : graph.nodes()) {
      for (const Link& link : node.links) {
        if (costs[link.from] + link.cost < costs[link.to]) {
          costs[link.to] = costs[link.from] + link.cost;
          changed = true;
        }
      }
    }
  }
  return costs;
}

}  // namespace

TEST(NavGraph, JumpsOntoALedgeOrThroughAPlatformAndDropsBack) {
  for (const char* tier : {".....#####", "=========="}) {
    const std::vector<std::string> rows{tier, "..........", "..........", "##########"};

    EXPECT_THAT(leapsBetween(rows, {1, 1}, {8, 4}), Optional(ElementsAre(LinkKind::Jump)));
    EXPECT_THAT(leapsBetween(rows, {8, 4}, {1, 1}), Optional(ElementsAre(LinkKind::Drop)));
    EXPECT_THAT(leapsBetween(rows, {1, 1}, {8, 1}), Optional(ElementsAre()));
  }
}

TEST(NavGraph, LinksDependOnTheCreaturesOwnJump) {
  const std::vector<std::string> step{"....###", "....###", "....###", "#######"};
  const std::vector<std::string> gap{"..........", "###....###"};

  EXPECT_TRUE(leapsBetween(step, {1, 1}, {6, 4}, {.jumpHeight = 3.2F}));
  EXPECT_FALSE(leapsBetween(step, {1, 1}, {6, 4}, {.jumpHeight = 2.9F}));
  EXPECT_TRUE(leapsBetween(gap, {1, 1}, {9, 1}, {.jumpSpeed = 7}));
  EXPECT_FALSE(leapsBetween(gap, {1, 1}, {9, 1}, {.jumpSpeed = 4}));
}

TEST(NavGraph, LinksDependOnTheCreaturesOwnSize) {
  std::vector<std::string> tunnel(8, "....###....");
  tunnel.insert(tunnel.end(), {"...........", "...........", "###########"});

  EXPECT_TRUE(leapsBetween(tunnel, {1.5F, 1}, {9.5F, 1}, {.size = {1.7F, 1.2F}}));
  EXPECT_FALSE(leapsBetween(tunnel, {1.5F, 1}, {9.5F, 1}, {.size = {1.3F, 2.9F}}));
}

TEST(NavGraph, SpikesAreJumpedRatherThanWalked) {
  EXPECT_THAT(leapsBetween({"....^^....", "##########"}, {1, 1}, {9, 1}),
              Optional(ElementsAre(LinkKind::Jump)));
}

TEST(NavGraph, TriesNoMoreLeapsOnAMapTenTimesAsWide) {
  const auto leapsTriedForAClimb = [](std::size_t width) {
    const TileMap map = terrainOf(platformsOverhead(width));
    const NavGraph graph{map, {.size = {1.3F, 2.9F}}};
    RouteFinder finder{graph};
    const Route* route = finder.find(graph.footholdAt({140, 1}).value(),
                                     graph.footholdAt({140, 13}).value(), Barriers{graph});
    EXPECT_TRUE(route != nullptr && route->leaps.size() >= 3);
    return graph.leapsTried();
  };

  const std::size_t narrow = leapsTriedForAClimb(270);

  EXPECT_LT(narrow, 20'000U);
  EXPECT_LT(leapsTriedForAClimb(2700), 2 * narrow);
}

TEST(NavGraph, IsWholeFromTheStartOnEveryLevelOfTheCampaign) {
  for (const char* name : {"dungeon", "nether", "base", "skies", "throne"}) {
    const Level level = shippedContent().loadLevel(name);

    EXPECT_LT((NavGraph{level.map, {}}.leapsTried()), NavGraph::leapsAtATime) << name;
  }
}

TEST(NavGraph, HasTheSameLinksInWhateverOrderTheyAreAskedFor) {
  const TileMap map = terrainOf(platformsOverhead(150, 60));
  const NavGraph backwards{map, {}};
  const NavGraph whole{map, {}};
  const std::size_t triedInAdvance = whole.leapsTried();
  const auto endsOf = [](const std::vector<Link>& links) {
    std::vector<NodeId> ends(links.size());
    std::ranges::transform(links, ends.begin(), &Link::to);
    return ends;
  };

  for (auto node = static_cast<NodeId>(backwards.nodeCount()); node-- > 0;) {
    ASSERT_EQ(endsOf(backwards.linksFrom(node)), endsOf(whole.nodes()[node].links));
  }
  EXPECT_GT(whole.leapsTried(), triedInAdvance);
}

TEST(RouteFinder, ASearchWithALimitSpreadsItsWorkOverSeveralCalls) {
  constexpr std::size_t limit = 1000;
  const TileMap map = terrainOf(platformsOverhead(270));
  const NavGraph graph{map, {}};
  RouteFinder finder{graph};
  int calls = 0;
  for (const Route* route = nullptr; route == nullptr; ++calls) {
    const std::size_t before = graph.leapsTried();
    route = finder.find(graph.footholdAt({140, 1}).value(), graph.footholdAt({140, 106}).value(),
                        Barriers{graph}, limit);
    ASSERT_LT(graph.leapsTried() - before, 2 * limit);
    ASSERT_LT(calls, 500);
  }
  EXPECT_GT(calls, 1);
}

TEST(RouteFinder, CostsWhatAnExhaustiveSearchDoesOnRandomMaps) {
  Random random{11};
  int withLeaps = 0;
  int unreachable = 0;
  for (int trial = 0; trial < 40; ++trial) {
    const TileMap map = terrainOf(randomTiers(random));
    const NavGraph graph{map, {.size = {1.3F, 2.9F}}};
    RouteFinder finder{graph};
    const auto start =
        static_cast<NodeId>(random.between(0, static_cast<int>(graph.nodes().size()) - 1));
    const std::vector<float> costs = costsFrom(graph, start);
    const auto footholdOf = [&](NodeId node) {
      return graph.footholdAt(graph.nodes()[node].foot).value();
    };

    for (NodeId goal = 0; goal < costs.size(); ++goal) {
      const Route* route = finder.find(footholdOf(start), footholdOf(goal), Barriers{graph});

      ASSERT_EQ(route != nullptr, std::isfinite(costs[goal])) << trial;
      if (route == nullptr) {
        ++unreachable;
      } else {
        ASSERT_NEAR(route->cost, costs[goal], 0.001F) << trial;
        withLeaps += route->leaps.size() >= 2 ? 1 : 0;
      }
    }
  }
  EXPECT_GT(withLeaps, 200);
  EXPECT_GT(unreachable, 20);
}

}  // namespace anabasis
