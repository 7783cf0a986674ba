#include "app/program/PlayScreen.hpp"

#include <algorithm>
#include <array>
#include <iostream>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/Hud.hpp"
#include "presentation/ui/Pages.hpp"

namespace anabasis {
namespace {

/// What the last three items of both menus do.
constexpr std::array waysOut{Destination::Kind::Restart, Destination::Kind::Title,
                             Destination::Kind::Quit};

/// Long enough that a jump into the exit does not also choose from the results' menu.
constexpr std::chrono::milliseconds waitForResults{900};

}  // namespace

PlayScreen::PlayScreen(const Services& services, Recording plan)
    : services_(services),
      playthrough_(services.content, services.options, std::move(plan)),
      view_(playthrough_.simulation().view()),
      picture_(services.content.files(), services.art, playthrough_.simulation().level()),
      overlay_(playthrough_.simulation().level().name) {
  picture_.observe(view_, {});
  picture_.advance(view_, 1.0F, 0.0F);
}

void PlayScreen::handle(const sf::Event& event, sf::Vector2u windowSize) {
  if (!showsMenu()) {
    handlePlay(event);
  } else if (const std::optional<MenuInput> input = menuInputOf(event, windowSize)) {
    pause_ ? handlePause(*input) : handleResults(*input);
  }
}

void PlayScreen::handlePlay(const sf::Event& event) {
  if (event.type == sf::Event::KeyPressed) {
    event.key.code == pauseKey ? pause() : keys_.press(event.key.code);
  } else if (event.type == sf::Event::KeyReleased) {
    keys_.release(event.key.code);
  } else if (event.type == sf::Event::LostFocus) {
    services_.options.scripted() ? keys_.clear() : pause();
  }
}

void PlayScreen::pause() {
  keys_.clear();
  pause_ = pauseMenu({"Resume", "Restart level", "Title screen", "Quit"});
  services_.sound.play("pause");
}

void PlayScreen::handlePause(const MenuInput& input) {
  if (!pause_) {
    return;
  }
  const bool back = input.kind == MenuInput::Kind::Back;
  const Menu::Response response = back ? Menu::Response::Chosen : pause_->handle(input);
  services_.sound.play(response);
  if (response != Menu::Response::Chosen) {
    return;
  }
  if (back || pause_->selected() == 0) {
    pause_.reset();
  } else {
    goTo(waysOut.at(pause_->selected() - 1));
  }
}

void PlayScreen::handleResults(const MenuInput& input) {
  if (!results_) {
    return;
  }
  const Menu::Response response = results_->handle(input);
  services_.sound.play(response);
  if (response == Menu::Response::Chosen) {
    goTo(waysOut.at(results_->selected()));
  } else if (input.kind == MenuInput::Kind::Back) {
    goTo(Destination::Kind::Title);
  }
}

void PlayScreen::update(std::chrono::nanoseconds elapsed) {
  services_.sound.update(view_.music, showsMenu(), std::chrono::duration<float>{elapsed}.count());
  play(pause_ ? std::chrono::nanoseconds{0}
              : std::min(elapsed, TickPacer::maxCatchUpTicks * TickPacer::oneTick));
}

void PlayScreen::play(std::chrono::nanoseconds elapsed) {
  pacer_.elapse(elapsed);
  while (!playthrough_.isOver() && pacer_.takeTick()) {
    tick();
  }
  picture_.advance(view_, alpha(), std::chrono::duration<float>{elapsed}.count());
  if (!playthrough_.isOver()) {
    return;
  }
  sinceTheEnd_ += elapsed;
  if (services_.options.scripted()) {
    goTo(Destination::Kind::Quit);
  } else if (!results_ && sinceTheEnd_ >= waitForResults) {
    results_ = resultsMenu({"Play again", "Title screen", "Quit"});
  }
}

void PlayScreen::tick() {
  playthrough_.tick(keys_.nextFrame());
  const Simulation& simulation = playthrough_.simulation();
  view_ = simulation.view();
  picture_.observe(view_, simulation.cues());
  overlay_.observe(view_);
  if (view_.waves) {
    keepScore(view_.waves->score);
  }
  services_.sound.play(simulation.cues(), picture_.cameraCentre());
  pacer_.holdBack(picture_.takeHitStopFrames());
}

void PlayScreen::keepScore(int score) {
  if (!bestScores_) {
    bestScores_.emplace(
        services_.options.keepsScores() ? BestScores::usualFile() : std::filesystem::path{},
        std::cerr);
  }
  const Simulation& simulation = playthrough_.simulation();
  bestScores_->offer(simulation.level().id, simulation.settings().difficulty, score);
  overlay_.setBestScore(bestScores_->of(simulation.level().id, simulation.settings().difficulty));
}

void PlayScreen::draw(sf::RenderTarget& target, Canvas& canvas) {
  picture_.draw(target, view_, letterboxViewport(target.getSize()));
  const std::string& levelName = playthrough_.simulation().level().name;
  if (showsMenu()) {
    canvas.fill({0.0F, 0.0F, stageWidth, stageHeight}, ink::faded(ink::black, 0.55F));
    drawHudBand(canvas, view_.hero, levelName);
  }
  if (pause_) {
    drawPausePage(canvas, *pause_, controlHelp(), view_.hero);
  } else if (results_) {
    drawResultsPage(canvas, *results_, levelName, view_);
  } else {
    overlay_.draw(canvas, view_,
                  {[this](Vec2 tiles) { return picture_.toScreen(tiles); }, alpha()});
  }
  canvas.paint(target);
}

}  // namespace anabasis
