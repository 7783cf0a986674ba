#include "world/workbench/TokenTimeline.hpp"

#include <algorithm>

#include "ai/tokens/AITokenHolder.hpp"
#include "world/inspection/TokenReport.hpp"

namespace anabasis {
namespace {

/// Empty unless `thief` stole a token of this tag on the latest tick.
Name victimOf(const Name& thief, const Name& tag, const Simulation& simulation) {
  const auto thefts = inspection::theftsFrom(tag, simulation.journal());
  const auto theft = std::ranges::find(thefts, thief, &inspection::TheftReport::thief);
  return theft != thefts.end() ? theft->victim : Name{};
}

}  // namespace

std::span<const TokenTimeline::Interval> TokenTimeline::Lane::recent(Ticks now) const {
  const auto after = std::ranges::upper_bound(spells, now - window, {}, &Interval::from);
  return {after == spells.begin() ? after : std::prev(after), spells.end()};
}

void TokenTimeline::observe(const Simulation& simulation) {
  for (Lane& lane : lanes_) {
    // A token that a smaller pool has lost must not seem to have been held all the while.
    const TokenPool* pool = simulation.scene().hero()->get<AITokenSource>().findPool(lane.tag);
    const bool isLost = pool == nullptr || lane.index >= pool->tokens().size();
    if (isLost && !lane.spells.empty() && lane.spells.back().state != AIToken::State::Free) {
      lane.spells.push_back({simulation.ticks()});
    }
  }
  for (const TokenPool& pool : simulation.scene().hero()->get<AITokenSource>().pools()) {
    for (std::size_t index = 0; index < pool.tokens().size(); ++index) {
      const AIToken& token = pool.tokens()[index];
      const Name holder = token.holder() != nullptr ? token.holder()->entity().label() : Name{};
      std::vector<Interval>& intervals = laneOf(pool.data().tag, index).spells;
      if (intervals.empty() || intervals.back().state != token.state() ||
          intervals.back().holder != holder) {
        intervals.push_back({simulation.ticks(), token.state(), holder,
                             victimOf(holder, pool.data().tag, simulation)});
      }
    }
  }
}

void TokenTimeline::forgetAfter(Ticks tick) {
  for (Lane& lane : lanes_) {
    std::erase_if(lane.spells, [tick](const Interval& interval) { return interval.from > tick; });
  }
}

const TokenTimeline::Lane* TokenTimeline::find(const Name& tag, std::size_t index) const {
  const auto lane = std::ranges::find_if(
      lanes_, [&](const Lane& other) { return other.tag == tag && other.index == index; });
  return lane != lanes_.end() ? &*lane : nullptr;
}

TokenTimeline::Lane& TokenTimeline::laneOf(const Name& tag, std::size_t index) {
  for (Lane& lane : lanes_) {
    if (lane.tag == tag && lane.index == index) {
      return lane;
    }
  }
  return lanes_.emplace_back(Lane{tag, index});
}

}  // namespace anabasis
