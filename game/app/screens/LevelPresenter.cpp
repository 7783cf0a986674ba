#include "app/screens/LevelPresenter.hpp"

namespace anabasis {
namespace {

ComfortOptions comfortOf(const Settings& settings) {
  return {.shake = settings.shake, .flashes = settings.flashes, .lookAhead = settings.lookAhead};
}

}  // namespace

LevelPresenter::LevelPresenter(const Services& services, const Workbench& bench)
    : preferences_(services.preferences),
      bench_(bench),
      loaded_(bench.loadedContent()),
      view_(bench.simulation().view()),
      picture_(services.content.files(), services.art, level()),
      overlay_(level().name) {
  picture_.observe(view_, {});
  advance(1.0F, 0.0F);
}

void LevelPresenter::observe() {
  view_ = bench_.simulation().view();
  picture_.observe(view_, bench_.simulation().cues());
  overlay_.observe(view_);
}

void LevelPresenter::resync() {
  // An empty view drops every actor's visuals, since ids may now name other entities.
  picture_.advance({}, 1.0F, 0.0F);
  view_ = bench_.simulation().view();
  picture_.observe(view_, {});
  overlay_ = LevelOverlay{level().name};
  overlay_.observe(view_);
  // Long enough for the poses to settle and the camera's fade to end.
  advance(1.0F, 0.0F);
  advance(1.0F, 0.3F);
}

void LevelPresenter::advance(float alpha, float seconds) {
  alpha_ = alpha;
  picture_.setComfort(comfortOf(preferences_.current()));
  picture_.advance(view_, alpha, seconds);
}

void LevelPresenter::drawWorld(sf::RenderTarget& target) {
  picture_.draw(target, view_, letterboxViewport(target.getSize()));
}

void LevelPresenter::drawOverlay(Canvas& canvas) {
  overlay_.draw(canvas, view_, {[this](Vec2 tiles) { return picture_.toScreen(tiles); }, alpha_});
}

}  // namespace anabasis
