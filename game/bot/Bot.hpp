#pragma once

#include <memory>

#include "content/Content.hpp"
#include "content/Level.hpp"
#include "core/InputFrame.hpp"
#include "world/run/BotStyle.hpp"
#include "world/view/View.hpp"

namespace anabasis {

/// Plays one level through the same input frames as a person. It knows the level and the creatures
/// as a practised player does, and sees only the View.
class Bot {
 public:
  /// `content` must outlive it.
  Bot(BotStyle style, const Content& content, const Level& level) : Bot(style, content, level, 1) {}
  /// `seed` decides how it misjudges each attack, and which defences a novice fails.
  Bot(BotStyle style, const Content& content, const Level& level, std::uint64_t seed);
  Bot(Bot&& other) noexcept;
  Bot& operator=(Bot&& other) noexcept;
  ~Bot();

  /// Once before each tick, with the view after the last.
  InputFrame answer(const View& view);

 private:
  class Mind;

  std::unique_ptr<Mind> mind_;
};

}  // namespace anabasis
