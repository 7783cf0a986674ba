#pragma once

#include <functional>
#include <optional>
#include <string>

#include "world/run/BotStyle.hpp"
#include "world/run/Run.hpp"

namespace anabasis {

struct TraceOptions {
  /// A state line for each creature every this many ticks; 0 for none.
  Ticks sample = 0;
  /// Only the end line.
  bool quiet = false;
  /// State lines say why each creature does what it does.
  bool explain = false;
  /// A "lull" line for each dull stretch of at least this many seconds; 0 for none.
  int lulls = 0;
};

/// Plays `run` until it ends or `plan` does, by the plan's inputs or by a bot, and hands `write`
/// the lines of its trace. Returns the plan as it was played, with the bot's inputs.
Recording playAndTrace(Run& run, const Content& content, Recording plan,
                       std::optional<BotStyle> style, const TraceOptions& options,
                       const std::function<void(const std::string&)>& write);

}  // namespace anabasis
