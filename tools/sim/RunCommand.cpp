#include "RunCommand.hpp"

#include <iostream>
#include <optional>

#include "bot/Bot.hpp"
#include "content/IgnoredFiles.hpp"
#include "world/run/Run.hpp"
#include "world/trace/RunTrace.hpp"

namespace anabasis {

void runLevel(const Recording& plan, const RunRequest& request, const TraceOptions& options) {
  for (const IgnoredFile& file : ignoredFilesInEach(contentFoldersOf(request))) {
    std::cerr << "warning: " << file.message << '\n';
  }
  const Content content{ContentFiles::withMods(contentFoldersOf(request))};
  Run run{content, plan};
  const Ticks limit = plan.ticks.value_or(request.bot ? usualBotRun : usualRun);
  Recording recording = plan;
  std::optional<Bot> bot;
  LullWatch lulls;
  const auto sampleIfDue = [&] {
    if (!options.quiet && options.sample > 0 && run.ticks() % options.sample == 0) {
      std::cout << trace::states(run, options.explain);
    }
  };
  sampleIfDue();
  while (run.ticks() < limit && run.outcome() == Outcome::Running) {
    if (run.levelIsFinished()) {
      run.enterNextLevel();
      bot.reset();
    }
    if (request.bot && !bot) {
      bot.emplace(*request.bot, content, run.simulation().level(),
                  run.simulation().settings().seed);
    }
    if (bot) {
      recording.inputs.hold(run.ticks(), bot->answer(run.simulation().view()));
    }
    run.tick(recording.inputs.at(run.ticks()));
    if (!options.quiet) {
      std::cout << trace::events(run);
    }
    const std::optional<Lull> lull =
        options.lulls > 0 ? lulls.observe(run.simulation()) : std::nullopt;
    if (lull && lull->length >= options.lulls * ticksPerSecond) {
      std::cout << trace::lull(run, *lull);
    }
    sampleIfDue();
  }
  if (bot && !options.quiet && !(run.isCampaign() && run.levelIsFinished())) {
    std::cout << trace::level(run);
  }
  std::cout << trace::end(run);

  if (!request.record.empty()) {
    recording.ticks = run.ticks();
    recordRun(recording, request, content.files());
  }
}

}  // namespace anabasis
