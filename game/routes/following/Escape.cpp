#include "routes/following/Escape.hpp"

#include <algorithm>

#include "routes/graph/LeapCandidates.hpp"

namespace anabasis::routes {
namespace {

/// The shortest run, or dash, along the hero's floor to where he can rest.
std::optional<Trail> runToRest(const HeroModel& start) {
  std::optional<Trail> best;
  for (const bool dashes : {false, true}) {
    for (const Button way : {Button::Left, Button::Right, Button::Up, Button::Down}) {
      HeroModel hero = start;
      Trail trail;
      while (hero.isSupported() && !hero.harmed && !canRest(hero) &&
             trail.size() < (best ? best->size() : ticksPerSecond)) {
        InputFrame input{way};
        input.set(Button::Dash, dashes && trail.size() == 1);
        enact(hero, input, trail);
      }
      if (!trail.empty() && !hero.harmed && canRest(hero)) {
        best = std::move(trail);
      }
    }
    if (best) {
      break;
    }
  }
  return best;
}

std::vector<SpotId> refugesOf(MoveGraph& graph, const HeroModel& hero, SpotId wanted) {
  constexpr std::size_t mostRefuges = 12;
  const Spots& spots = graph.spots();
  std::vector<SpotId> refuges = graph.landings().from(hero.foot, {.airJumps = hero.airJumps});
  std::ranges::stable_sort(refuges, {}, [&](SpotId spot) {
    const Vec2 offset = spots[spot].foot - hero.foot;
    // A penalty in tiles: a floor that is not plain ground counts as farther off.
    const float dislike = spots[spot].support == Support::Ground ? 0.0F : 4.0F;
    return length(offset) + dislike + (offset.y > 0 ? 3.0F : 0.0F);
  });
  refuges.resize(std::min(refuges.size(), mostRefuges));
  if (wanted != none) {
    refuges.insert(refuges.begin(), wanted);
  }
  return refuges;
}

std::optional<Script> scriptOfLeap(HeroModel hero, const Leap& leap, SpotId aim,
                                   const Spots& spots) {
  Script script;
  if (!fly(hero, leap, spots[aim], script.frames)) {
    return std::nullopt;
  }
  script.flights.push_back({0, script.frames.size(), leap, aim});
  return script;
}

}  // namespace

std::optional<Script> findEscape(MoveGraph& graph, const HeroModel& hero,
                                 const std::optional<ScriptedLeap>& unfinished) {
  constexpr float escapeMargin = 0.04F;
  const Spots& spots = graph.spots();
  if (std::optional<Trail> run = hero.isSupported() ? runToRest(hero) : std::nullopt) {
    return Script{std::move(*run)};
  }
  std::optional<Script> narrow;
  if (unfinished) {
    narrow = scriptOfLeap(hero, unfinished->leap, unfinished->aim, spots);
    if (narrow && hasMargin(hero, unfinished->leap, spots[unfinished->aim], escapeMargin)) {
      return narrow;
    }
  }
  const std::vector<Leap> leaps = lastResorts(hero);
  for (const SpotId refuge : refugesOf(graph, hero, unfinished ? unfinished->aim : none)) {
    for (const Leap& leap : leaps) {
      std::optional<Script> script = scriptOfLeap(hero, leap, refuge, spots);
      if (script && hasMargin(hero, leap, spots[refuge], escapeMargin)) {
        return script;
      }
      if (!narrow) {
        narrow = std::move(script);
      }
    }
  }
  return narrow;
}

}  // namespace anabasis::routes
