#include "world/run/RunRequest.hpp"

#include "data/Json.hpp"

namespace anabasis {

Recording planRun(const RunRequest& request) {
  Recording plan = request.input.empty() ? Recording{} : readRecording(readJsonFile(request.input));
  if (!request.level.empty()) {
    plan.level = request.level;
    plan.campaign.reset();
  } else if (request.campaign && !plan.campaign) {
    plan.level.clear();
    plan.campaign.emplace();
  }
  if (request.ticks) {
    plan.ticks = request.ticks;
  }
  RunSettings& settings = plan.settings;
  settings.seed = request.seed.value_or(settings.seed);
  settings.difficulty = request.difficulty.value_or(settings.difficulty);
  settings.invulnerable = settings.invulnerable || request.invulnerable;
  settings.tokens = settings.tokens && !request.noTokens;
  settings.respawns = settings.respawns || request.bot.has_value();
  return plan;
}

}  // namespace anabasis
