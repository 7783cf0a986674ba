#include "world/inspection/TokenWording.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "ai/tokens/AITokenHolder.hpp"
#include "entities/Scene.hpp"
#include "world/inspection/Wording.hpp"

namespace anabasis::inspection {
namespace {

/// For how long a theft stays the reason for a wait.
constexpr Ticks theftReportedFor = ticksPerSecond;

std::string labelOf(const AITokenHolder& holder) {
  return std::string{holder.entity().label().text()};
}

/// What has become of each of a pool's tokens.
std::string wordPool(const TokenPool& pool, const AITokenHolder& asker, Ticks now) {
  std::vector<std::string> holders;
  std::optional<Ticks> cooledAt;
  for (const AIToken& token : pool.tokens()) {
    if (token.holder() != nullptr) {
      holders.push_back(labelOf(*token.holder()));
    } else if (token.state() == AIToken::State::Cooling) {
      cooledAt = std::min(token.deadline(), cooledAt.value_or(token.deadline()));
    }
  }
  std::vector<std::string> parts;
  if (!holders.empty()) {
    parts.push_back("held by " + formatList(holders));
  }
  const std::string_view which = holders.empty() ? "which is" : "with one";
  if (pool.count(AIToken::State::Free) > 0) {
    std::vector<const AITokenHolder*> rivals = pool.waiters(now);
    const bool isNext = rivals.empty() || (rivals.front() == &asker && rivals.size() == 1);
    std::erase(rivals, &asker);
    parts.push_back(
        isNext ? fmt::format("{} just come free", holders.empty() ? "which has" : which)
               : fmt::format("{} free, but {} waits too", which, labelOf(*rivals.front())));
  } else if (cooledAt) {
    parts.push_back(fmt::format("{} cooling for {}", which, formatTime(*cooledAt - now)));
  }
  return parts.empty() ? "of which there are none" : fmt::to_string(fmt::join(parts, ", "));
}

}  // namespace

std::string wordTokenRejection(Rejection::Cause cause, const Entity& creature, const Name& tag) {
  const Scene& scene = creature.scene();
  const TokenPool* pool = scene.hero()->get<AITokenSource>().findPool(tag);
  if (pool == nullptr) {
    return fmt::format("the hero has no pool {}", tag.text());
  }
  const auto& holder = creature.get<AITokenHolder>();
  if (cause == Rejection::Cause::TokenCondition) {
    return fmt::format(R"(it fails the condition "{}" of {})",
                       pool->data().acquireCondition->culprit(holder.refusedIn()).spelling(),
                       tag.text());
  }
  const AITokenHolder::Theft& theft = holder.theft();
  if (theft.tag == tag && scene.time().since(theft.at) <= theftReportedFor) {
    return fmt::format("its {} was stolen by {}", tag.text(), theft.thief.text());
  }
  return fmt::format("waiting for {}, {}", tag.text(), wordPool(*pool, holder, scene.time().now()));
}

}  // namespace anabasis::inspection
