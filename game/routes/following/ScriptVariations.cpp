// The pauses and dashes that ScriptPlanner tries when no moment is right for going straight on.

#include <algorithm>
#include <array>

#include "routes/following/ScriptPlanner.hpp"

namespace anabasis::routes {
namespace {

/// Something to do before going on: wait a little way off, or dash the way that the hero is going.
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
  const float homeX = hero.foot.x - hero.offsetOf(floor.platform, hero.now).x;
  const float x = std::clamp(homeX + interlude.aside, floor.span.min.x, floor.span.max.x);
  for (Ticks tick = 0; tick < interlude.ticks && !hero.harmed; ++tick) {
    enact(hero, steerTo(hero, x + hero.offsetOf(floor.platform, hero.now).x), frames);
  }
  return !hero.harmed;
}

Script prefixOf(Script script, std::size_t frames, std::size_t stage) {
  script.frames.resize(frames);
  script.stage = stage;
  std::erase_if(script.flights,
                [frames](const ScriptedLeap& flight) { return flight.first >= frames; });
  return script;
}

}  // namespace

std::optional<Script> ScriptPlanner::inventive(const HeroModel& hero, std::size_t stage) const {
  constexpr int mostInterludes = 6;
  if (Prediction bold{hero, {.stage = stage}};
      playOut(bold, Manner::Bold, nullptr) && !bold.script.isIdle()) {
    return std::move(bold.script);
  }
  Prediction prediction{hero, {.stage = stage}};
  std::vector<Moment> moments;
  bool works = playOut(prediction, Manner::Eager, &moments);
  if (!works && !hero.level->isExposed(prediction.hero.foot)) {
    return std::nullopt;
  }
  for (int count = 0; count < mostInterludes && !works && !moments.empty(); ++count) {
    works = vary(prediction, moments);
  }
  return works ? std::optional{std::move(prediction.script)} : std::nullopt;
}

bool ScriptPlanner::vary(Prediction& prediction, std::vector<Moment>& moments) const {
  constexpr std::size_t stride = 4;
  constexpr std::size_t farthestBack = 60;
  const Script failed = prediction.script;
  const std::vector<Moment> chances = std::move(moments);
  moments.clear();
  // How many moments a variation gets past the point of failure.
  std::size_t mostGained = 0;
  for (std::size_t back = 1; back <= std::min(chances.size(), farthestBack); back += stride) {
    const Moment& moment = chances[chances.size() - back];
    for (const Interlude& interlude : interludes) {
      Prediction other{moment.hero, prefixOf(failed, moment.frames, moment.stage)};
      const Spot& floor = spots_[itinerary_[moment.stage].at];
      std::vector<Moment> later;
      // A pause where the hero could rest anyway is only waiting, and gets him nowhere.
      if (!perform(interlude, floor, other.hero, other.script.frames) || !floor.bears(other.hero) ||
          (!interlude.dash && canRest(other.hero) && canRest(chances.front().hero))) {
        continue;
      }
      if (playOut(other, Manner::Eager, &later)) {
        prediction = std::move(other);
        return true;
      }
      const std::size_t covered = later.size() + (interlude.dash ? 20 : 0);
      if (covered > back + mostGained) {
        mostGained = covered - back;
        prediction = std::move(other);
        moments = std::move(later);
      }
    }
  }
  return false;
}

}  // namespace anabasis::routes
