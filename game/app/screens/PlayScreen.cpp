#include "app/screens/PlayScreen.hpp"

#include <algorithm>
#include <iostream>

#include "app/input/MashGuard.hpp"
#include "presentation/ui/hud/Hud.hpp"

namespace anabasis {
namespace {

/// So that the button of a last jump into the exit works in the results' menu as soon as it opens.
constexpr std::chrono::milliseconds waitForResults = MashGuard::rest;

}  // namespace

PlayScreen::PlayScreen(const Services& services, NextScreen start)
    : Screen(services),
      start_(std::move(start)),
      playthrough_(services.content, services.options, start_.plan),
      presenter_(std::make_unique<LevelPresenter>(services, playthrough_)) {
  PlayScreen::save();
}

void PlayScreen::handle(const PlayerInput& input) {
  if (story_) {
    handleStory(input);
  } else if (showsMenu()) {
    // What pauses also resumes, unless it means something to a menu.
    if (!input.menu && pauses(input) && pages().depth() == pauseDepth_) {
      pages().top()->close();
    } else if (!input.menu && pauses(input) && pauseDepth_ == 0 && pages().depth() == 1) {
      pause();
    }
    pages().handle(input);
    pauseDepth_ = pages().depth() < pauseDepth_ ? 0 : pauseDepth_;
  } else if (isShopping() && shopKeys_.take(input)) {
    return;
  } else if (pauses(input)) {
    pause();
  } else if (input.kind == PlayerInput::Kind::Press) {
    keys_.press(input.control, services().settings().bindings);
  } else if (input.kind == PlayerInput::Kind::Release) {
    keys_.release(input.control);
  } else if (input.kind == PlayerInput::Kind::Interruption) {
    services().options.scripted() || isInspected_ ? keys_.clear() : pause();
  }
}

bool PlayScreen::isShopping() const {
  return presenter_->view().shop && !isStopped() && isPlayedByHand();
}

bool PlayScreen::isPlayedByHand() const {
  const RunRequest& request = services().options.run;
  return !playthrough_.isReplaying() && request.input.empty() && !request.bot;
}

Rumble PlayScreen::takeRumble() {
  const Rumble pulse = presenter_->picture().takeRumble();
  return isPlayedByHand() ? pulse : Rumble{};
}

void PlayScreen::update(std::chrono::nanoseconds elapsed) {
  if (story_) {
    story_->update(elapsed);
    return;
  }
  services().sound.update(presenter_->view().music, showsMenu(),
                          std::chrono::duration<float>{elapsed}.count(),
                          presenter_->picture().ambience());
  const auto capped = std::min(elapsed, TickPacer::maxCatchUpTicks * TickPacer::oneTick);
  const auto paced = std::chrono::round<std::chrono::nanoseconds>(
      capped * static_cast<double>(presenter_->picture().pace()));
  play(pauseDepth_ > 0 ? std::chrono::nanoseconds{0} : paced * services().settings().speed / 100);
}

void PlayScreen::play(std::chrono::nanoseconds elapsed) {
  pacer_.elapse(elapsed);
  while (!isStopped() && pacer_.takeTick()) {
    tick();
  }
  presenter_->advance(isStopped() ? 1.0F : pacer_.alpha(),
                      std::chrono::duration<float>{elapsed}.count());
  if (!isStopped() || playthrough_.isExperiment() ||
      (isInspected_ && !services().options.run.ticks)) {
    return;
  }
  sinceTheEnd_ += elapsed;
  if (services().options.scripted()) {
    playthrough_.isOver() ? goTo({NextScreen::Kind::Quit}) : enterNextLevel();
  } else if (!showsMenu() && sinceTheEnd_ >= waitForResults) {
    showResults();
  }
}

void PlayScreen::tick() {
  InputFrame held = shopKeys_.addTo(keys_.nextFrame(), isShopping());
  if (held != InputFrame{} && playthrough_.isReplaying()) {
    bench().takeOver();
  }
  held.set(Button::Invulnerable,
           services().settings().invulnerable && !services().options.scripted());
  wasAssisted_ = wasAssisted_ || services().settings().assists();
  playthrough_.tick(held);
  if (start_.challenge && !finishedStage_ && run().levelIsFinished() &&
      !services().options.scripted()) {
    finishStage(*start_.challenge);
  }
  if (followBench()) {
    return;
  }
  if (run().isWorthSaving() && !playthrough_.isExperiment()) {
    save();
  }
  presenter_->observe();
  if (const std::optional<WavesView>& waves = presenter_->view().waves) {
    keepScore(waves->score);
  }
  services().sound.play(playthrough_.simulation().cues(), presenter_->picture().cameraCentre());
  pacer_.holdBack(presenter_->picture().takeHitStopFrames());
}

void PlayScreen::enterNextLevel() {
  playthrough_.enterNextLevel();
  presenter_ = std::make_unique<LevelPresenter>(services(), playthrough_);
  revisionSeen_ = 0;
  pacer_ = {};
  sinceTheEnd_ = {};
}

void PlayScreen::keepScore(int score) {
  if (!bestScores_) {
    bestScores_.emplace(
        services().options.keepsScores() ? services().userFiles.scores : std::filesystem::path{},
        std::cerr);
  }
  const Simulation& simulation = playthrough_.simulation();
  const Difficulty difficulty = simulation.settings().difficulty;
  bestScores_->offer(simulation.level().id, difficulty,
                     wasAssisted_ || playthrough_.isExperiment() ? 0 : score);
  presenter_->overlay().setBestScore(bestScores_->of(simulation.level().id, difficulty));
}

bool PlayScreen::save() {
  return start_.saves ? services().autosave.store(run().savedGame()) : Screen::save();
}

void PlayScreen::leave() {
  save();
  playthrough_.conclude();
}

void PlayScreen::draw(sf::RenderTarget& target, Canvas& canvas) {
  if (story_) {
    story_->draw(target, canvas);
    return;
  }
  // The inspector's free camera shows the level bare, unless a shop has the keys.
  const bool showsHud = !presenter_->picture().freeVantage() || presenter_->view().shop;
  presenter_->picture().skipTop(showsHud ? hudBandHeight : 0.0F);
  presenter_->drawWorld(target);
  if (const Page* top = page()) {
    drawHudBand(canvas, presenter_->view().hero, playthrough_.simulation().level().name);
    canvas.paint(target);
    top->draw(canvas);
  } else if (showsHud) {
    presenter_->drawOverlay(canvas);
  }
  canvas.paint(target);
}

}  // namespace anabasis
