#include "app/screens/Demonstration.hpp"

#include <algorithm>

#include "presentation/ui/widgets/Layout.hpp"

namespace anabasis {

Demonstration::DemoRun::DemoRun(const Content& content, ArtLibrary& art, const std::string& level,
                                std::uint64_t seed)
    : simulation(content, content.loadLevel(level), {.seed = seed, .respawns = true}),
      bot(BotStyle::Careful, content, simulation.level()),
      views(simulation.view()),
      // Nothing should jolt or flash beside a menu that is being read.
      picture(content.files(), art, simulation.level(),
              {.shake = false, .flashes = false, .lookAhead = false}) {
  picture.observe(views.latest(), {});
  picture.advance(views.latest(), 1.0F, 0.0F);
}

void Demonstration::update(std::chrono::nanoseconds elapsed) {
  constexpr float secondsBeforeARun = 2.0F;
  constexpr float fadeSeconds = 0.8F;
  constexpr Ticks longestDemo = toTicks(150.0F);
  elapsed = std::min(elapsed, TickPacer::maxCatchUpTicks * TickPacer::oneTick);
  const float seconds = std::chrono::duration<float>{elapsed}.count();
  if (!run_) {
    idleSeconds_ += seconds;
    if (!isStopped_ && !level_.empty() && idleSeconds_ >= secondsBeforeARun) {
      run_ = std::make_unique<DemoRun>(content_, art_, level_, ++runs_);
    }
    return;
  }

  auto& [simulation, bot, views, picture, pacer] = *run_;
  pacer.elapse(elapsed);
  while (pacer.takeTick()) {
    simulation.tick(bot.answer(views.latest()));
    views.observe(simulation.view());
    picture.observe(views.latest(), simulation.cues());
    pacer.holdBack(picture.takeHitStopFrames());
  }
  const bool runs = simulation.outcome() == Outcome::Running;
  const float alpha = runs ? pacer.alpha() : 1.0F;
  views.blend(alpha);
  picture.advance(views.shown(), alpha, seconds);

  const bool goesOn = runs && simulation.ticks() < longestDemo;
  visibility_ = approach(visibility_, goesOn ? 1.0F : 0.0F, seconds / fadeSeconds);
  if (!goesOn && visibility_ <= 0.0F) {
    run_.reset();
    idleSeconds_ = 0.0F;
  }
}

void Demonstration::stop() {
  isStopped_ = true;
  run_.reset();
  visibility_ = 0.0F;
}

void Demonstration::draw(sf::RenderTarget& target) {
  if (run_) {
    run_->picture.draw(target, run_->views.shown(), letterboxViewport(target.getSize()));
  }
}

}  // namespace anabasis
