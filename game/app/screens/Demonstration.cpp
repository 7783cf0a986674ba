#include "app/screens/Demonstration.hpp"

#include <algorithm>

#include "presentation/ui/Layout.hpp"

namespace anabasis {

Demonstration::Take::Take(const Content& content, ArtLibrary& art, const std::string& level,
                          std::uint64_t seed)
    : simulation(content, content.loadLevel(level), {.seed = seed, .respawns = true}),
      bot(BotStyle::Careful, content, simulation.level()),
      view(simulation.view()),
      // Nothing should jolt or flash beside a menu that is being read.
      picture(content.files(), art, simulation.level(),
              {.shake = false, .flashes = false, .lookAhead = false}) {
  picture.observe(view, {});
  picture.advance(view, 1.0F, 0.0F);
}

void Demonstration::update(std::chrono::nanoseconds elapsed) {
  constexpr float secondsBeforeATake = 2.0F;
  constexpr float fadeSeconds = 0.8F;
  constexpr Ticks longestTake = toTicks(150.0F);
  elapsed = std::min(elapsed, TickPacer::maxCatchUpTicks * TickPacer::oneTick);
  const float seconds = std::chrono::duration<float>{elapsed}.count();
  if (!take_) {
    idleSeconds_ += seconds;
    if (!isStopped_ && !level_.empty() && idleSeconds_ >= secondsBeforeATake) {
      take_ = std::make_unique<Take>(content_, art_, level_, ++takes_);
    }
    return;
  }

  auto& [simulation, bot, seen, picture, pacer] = *take_;
  pacer.elapse(elapsed);
  while (pacer.takeTick()) {
    simulation.tick(bot.answer(seen));
    seen = simulation.view();
    picture.observe(seen, simulation.cues());
    pacer.holdBack(picture.takeHitStopFrames());
  }
  const bool runs = simulation.outcome() == Outcome::Running;
  picture.advance(seen, runs ? pacer.alpha() : 1.0F, seconds);

  const bool goesOn = runs && simulation.ticks() < longestTake;
  visibility_ = approach(visibility_, goesOn ? 1.0F : 0.0F, seconds / fadeSeconds);
  if (!goesOn && visibility_ <= 0.0F) {
    take_.reset();
    idleSeconds_ = 0.0F;
  }
}

void Demonstration::stop() {
  isStopped_ = true;
  take_.reset();
  visibility_ = 0.0F;
}

void Demonstration::draw(sf::RenderTarget& target) {
  if (take_) {
    take_->picture.draw(target, take_->view, letterboxViewport(target.getSize()));
  }
}

}  // namespace anabasis
