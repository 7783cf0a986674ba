#include "world/RunRequest.hpp"

#include "data/Json.hpp"

namespace anabasis {

Recording planRun(const RunRequest& request) {
  Recording plan = request.input.empty() ? Recording{} : readRecording(readJsonFile(request.input));
  if (!request.level.empty()) {
    plan.level = request.level;
  }
  if (request.ticks) {
    plan.ticks = request.ticks;
  }
  RunSettings& settings = plan.settings;
  settings.seed = request.seed.value_or(settings.seed);
  settings.difficulty = request.difficulty.value_or(settings.difficulty);
  settings.invulnerable = settings.invulnerable || request.invulnerable;
  settings.tokens = settings.tokens && !request.noTokens;
  return plan;
}

}  // namespace anabasis
