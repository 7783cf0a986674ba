// What he thinks of when no moment is right for going straight through.

#include <algorithm>
#include <array>

#include "bot/route/Rehearsal.hpp"

namespace anabasis::routes {
namespace {

/// Something to do before going on: wait a little way off, or dash the way that he is going.
struct Interlude {
  Ticks ticks = 0;
  /// In tiles.
  float aside = 0.0F;
  bool dash = false;
};

constexpr std::array<Interlude, 9> interludes{{{.ticks = 12},
                                               {.ticks = 30},
                                               {.ticks = 55},
                                               {.ticks = 1, .dash = true},
                                               {.ticks = 25, .aside = -3.0F},
                                               {.ticks = 25, .aside = 3.0F},
                                               {.ticks = 60, .aside = -3.0F},
                                               {.ticks = 60, .aside = 3.0F},
                                               {.ticks = 90}}};

bool perform(const Interlude& interlude, const Spot& floor, HeroModel& hero, Trail& frames) {
  if (interlude.dash) {
    const Button way = hero.facing < 0 ? Button::Left : Button::Right;
    enact(hero, {way, Button::Dash}, frames);
    while (hero.isDashing()) {
      enact(hero, {way}, frames);
    }
    return !hero.harmed;
  }
  const float homeX = hero.foot.x - hero.offsetOf(floor.deck, hero.now).x;
  const float x = std::clamp(homeX + interlude.aside, floor.span.min.x, floor.span.max.x);
  for (Ticks tick = 0; tick < interlude.ticks && !hero.harmed; ++tick) {
    enact(hero, steerTo(hero, x + hero.offsetOf(floor.deck, hero.now).x), frames);
  }
  return !hero.harmed;
}

Script openingOf(Script script, std::size_t frames, std::size_t stage) {
  script.frames.resize(frames);
  script.stage = stage;
  std::erase_if(script.flights, [frames](const Flight& flight) { return flight.first >= frames; });
  return script;
}

}  // namespace

std::optional<Script> Rehearsal::inventive(const HeroModel& hero, std::size_t stage) const {
  constexpr int mostInterludes = 6;
  if (Take bold{hero, {.stage = stage}};
      playOut(bold, Manner::Bold, nullptr) && !bold.script.isIdle()) {
    return std::move(bold.script);
  }
  Take take{hero, {.stage = stage}};
  std::vector<Moment> moments;
  bool works = playOut(take, Manner::Eager, &moments);
  if (!works && !hero.course->isExposed(take.hero.foot)) {
    return std::nullopt;
  }
  for (int count = 0; count < mostInterludes && !works && !moments.empty(); ++count) {
    works = vary(take, moments);
  }
  return works ? std::optional{std::move(take.script)} : std::nullopt;
}

bool Rehearsal::vary(Take& take, std::vector<Moment>& moments) const {
  constexpr std::size_t stride = 4;
  constexpr std::size_t farthestBack = 60;
  const Script failed = take.script;
  const std::vector<Moment> chances = std::move(moments);
  moments.clear();
  // How many moments a variation gets past the point of failure.
  std::size_t mostGained = 0;
  for (std::size_t back = 1; back <= std::min(chances.size(), farthestBack); back += stride) {
    const Moment& moment = chances[chances.size() - back];
    for (const Interlude& interlude : interludes) {
      Take other{moment.hero, openingOf(failed, moment.frames, moment.stage)};
      const Spot& floor = spots_[itinerary_[moment.stage].at];
      std::vector<Moment> later;
      // A pause where he could rest anyway is only waiting, and gets him nowhere.
      if (!perform(interlude, floor, other.hero, other.script.frames) || !floor.bears(other.hero) ||
          (!interlude.dash && canRest(other.hero) && canRest(chances.front().hero))) {
        continue;
      }
      if (playOut(other, Manner::Eager, &later)) {
        take = std::move(other);
        return true;
      }
      const std::size_t covered = later.size() + (interlude.dash ? 20 : 0);
      if (covered > back + mostGained) {
        mostGained = covered - back;
        take = std::move(other);
        moments = std::move(later);
      }
    }
  }
  return false;
}

}  // namespace anabasis::routes
