#include "world/inspection/TokenReport.hpp"

#include <algorithm>
#include <array>

#include "ai/tokens/AITokenHolder.hpp"

namespace anabasis::inspection {
namespace {

HolderReport reportOnHolder(const AITokenHolder& holder, Ticks ticks) {
  return {holder.entity().id(), holder.entity().label(), holder.settings().priority, ticks};
}

TokenReport reportOnToken(const AIToken& token, const TokenPool& pool, Ticks now) {
  TokenReport report{
      .state = token.state(),
      .ticksLeft = token.state() == AIToken::State::Free ? 0 : token.deadline() - now};
  if (token.holder() != nullptr) {
    report.holder = reportOnHolder(*token.holder(), pool.data().lease - report.ticksLeft);
  }
  return report;
}

PoolReport reportOnPool(const TokenPool& pool, const Simulation& simulation) {
  const Ticks now = simulation.ticks();
  PoolReport report{.tag = pool.data().tag,
                    .cooldown = pool.data().cooldown,
                    .acquireCondition = pool.data().acquireCondition->spelling(),
                    .preemptCondition = pool.data().preemptCondition->spelling(),
                    .thefts = theftsFrom(pool.data().tag, simulation.journal()),
                    .inUse = pool.line().hasHadHolders()};
  for (const AIToken& token : pool.tokens()) {
    report.tokens.push_back(reportOnToken(token, pool, now));
  }
  // The waiters are some of the line's places, in the same order.
  auto place = pool.line().places().begin();
  for (const AITokenHolder* waiter : pool.waiters(now)) {
    place =
        std::ranges::find(place, pool.line().places().end(), waiter, &WaitingLine::Place::holder);
    report.waiters.push_back(reportOnHolder(*waiter, now - (*place)->joinedAt));
  }
  return report;
}

}  // namespace

std::string_view nameOf(AIToken::State state) {
  constexpr std::array<std::string_view, 4> names{"free", "held", "locked", "cooling"};
  return names.at(static_cast<std::size_t>(state));
}

std::vector<TheftReport> theftsFrom(const Name& tag, const journal::Entries& entries) {
  std::vector<TheftReport> thefts;
  for (const journal::Entry& entry : entries) {
    const auto* change = std::get_if<journal::TokenChanged>(&entry);
    if (change == nullptr || change->tag != tag) {
      continue;
    }
    if (change->change == "stolen") {
      thefts.push_back({.victim = change->entity});
    } else if (change->change == "held" && !thefts.empty() && thefts.back().thief.empty()) {
      thefts.back().thief = change->entity;
    }
  }
  return thefts;
}

TokensReport inspectTokens(const Simulation& simulation) {
  const auto& source = simulation.scene().hero()->get<AITokenSource>();
  TokensReport report{source.isRationing()};
  for (const TokenPool& pool : source.pools()) {
    report.pools.push_back(reportOnPool(pool, simulation));
  }
  return report;
}

}  // namespace anabasis::inspection
