#include "app/screens/LevelShow.hpp"

namespace anabasis {
namespace {

ComfortOptions comfortOf(const Settings& settings) {
  return {.shake = settings.shake, .flashes = settings.flashes, .lookAhead = settings.lookAhead};
}

}  // namespace

LevelShow::LevelShow(const Services& services, const Workbench& bench)
    : preferences_(services.preferences),
      bench_(bench),
      loaded_(bench.edition()),
      view_(bench.simulation().view()),
      picture_(services.content.files(), services.art, level()),
      overlay_(level().name) {
  picture_.observe(view_, {});
  advance(1.0F, 0.0F);
}

void LevelShow::observe() {
  view_ = bench_.simulation().view();
  picture_.observe(view_, bench_.simulation().cues());
  overlay_.observe(view_);
}

void LevelShow::cut() {
  // An empty view sends everybody off, since an id may now be somebody else's.
  picture_.advance({}, 1.0F, 0.0F);
  view_ = bench_.simulation().view();
  picture_.observe(view_, {});
  overlay_ = LevelOverlay{level().name};
  overlay_.observe(view_);
  // Long enough for the poses to settle and the camera's veil to lift.
  advance(1.0F, 0.0F);
  advance(1.0F, 0.3F);
}

void LevelShow::advance(float alpha, float seconds) {
  alpha_ = alpha;
  picture_.setComfort(comfortOf(preferences_.current()));
  picture_.advance(view_, alpha, seconds);
}

void LevelShow::drawWorld(sf::RenderTarget& target) {
  picture_.draw(target, view_, letterboxViewport(target.getSize()));
}

void LevelShow::drawOverlay(Canvas& canvas) {
  overlay_.draw(canvas, view_, {[this](Vec2 tiles) { return picture_.toScreen(tiles); }, alpha_});
}

}  // namespace anabasis
