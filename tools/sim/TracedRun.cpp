#include "TracedRun.hpp"

#include "bot/Bot.hpp"
#include "world/trace/RunTrace.hpp"

namespace anabasis {

Recording playAndTrace(Run& run, const Content& content, Recording plan,
                       std::optional<BotStyle> style, const TraceOptions& options,
                       const std::function<void(const std::string&)>& write) {
  const Ticks limit = plan.ticks.value_or(style ? usualBotRun : usualRun);
  std::optional<Bot> bot;
  LullWatch lulls;
  const auto sampleIfDue = [&] {
    if (!options.quiet && options.sample > 0 && run.ticks() % options.sample == 0) {
      write(trace::states(run, options.explain));
    }
  };
  sampleIfDue();
  while (run.ticks() < limit && run.outcome() == Outcome::Running) {
    if (run.levelIsFinished()) {
      run.enterNextLevel();
      bot.reset();
    }
    if (style && !bot) {
      bot.emplace(*style, content, run.simulation().level(), run.simulation().settings().seed);
    }
    if (bot) {
      plan.inputs.hold(run.ticks(), bot->answer(run.simulation().view()));
    }
    run.tick(plan.inputs.at(run.ticks()));
    if (!options.quiet) {
      write(trace::events(run));
    }
    const std::optional<Lull> lull =
        options.lulls > 0 ? lulls.observe(run.simulation()) : std::nullopt;
    if (lull && lull->length >= options.lulls * ticksPerSecond) {
      write(trace::lull(run, *lull));
    }
    sampleIfDue();
  }
  if (bot && !options.quiet && !(run.isCampaign() && run.levelIsFinished())) {
    write(trace::level(run));
  }
  write(trace::end(run));
  plan.ticks = run.ticks();
  return plan;
}

}  // namespace anabasis
