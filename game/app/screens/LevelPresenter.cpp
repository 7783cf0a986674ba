#include "app/screens/LevelPresenter.hpp"

namespace anabasis {
namespace {

ComfortOptions comfortOf(const Settings& settings) {
  return {.shake = settings.shake, .flashes = settings.flashes, .lookAhead = settings.lookAhead};
}

}  // namespace

LevelPresenter::LevelPresenter(const Services& services,
                               std::shared_ptr<const LoadedContent> loaded,
                               std::function<const Simulation&()> simulation)
    : preferences_(services.preferences),
      notices_(services.notices),
      simulation_(std::move(simulation)),
      loaded_(std::move(loaded)),
      views_(simulation_().view()),
      picture_(services.content.files(), services.art, level()),
      overlay_(level().name) {
  picture_.observe(view(), {});
  advance(1.0F, 0.0F);
}

View LevelPresenter::takeView() const {
  // In tiles: how far a weapon or a warning may reach in from outside.
  constexpr float margin = 8.0F;
  const std::optional<Vantage>& from = picture_.freeVantage();
  return from && from->zoom >= Vantage::leastZoomForFigures
             ? simulation_().viewWith(from->visible().grown(margin))
             : simulation_().view();
}

void LevelPresenter::lookFrom(const std::optional<Vantage>& vantage) {
  if (vantage != picture_.freeVantage()) {
    picture_.lookFrom(vantage);
    views_.replaceLatest(takeView());
    advance(alpha_, 0.0F);
  }
}

void LevelPresenter::observe() {
  views_.observe(takeView());
  picture_.observe(view(), simulation_().cues());
  overlay_.observe(view());
}

void LevelPresenter::resync() {
  // An empty view drops every actor's visuals, since ids may now name other entities.
  picture_.advance({}, 1.0F, 0.0F);
  views_ = ViewBlend{takeView()};
  picture_.observe(view(), {});
  overlay_ = LevelOverlay{level().name};
  overlay_.observe(view());
  // Long enough for the poses to settle and the camera's fade to end.
  advance(1.0F, 0.0F);
  advance(1.0F, 0.3F);
}

void LevelPresenter::advance(float alpha, float seconds) {
  alpha_ = alpha;
  picture_.setComfort(comfortOf(preferences_.current()));
  views_.blend(alpha);
  picture_.advance(shown(), alpha, seconds);
  for (const std::string& fault : picture_.takeFaults()) {
    notices_.warn("A figure cannot be read, so a stand-in is drawn.", fault);
  }
}

void LevelPresenter::drawWorld(sf::RenderTarget& target) {
  picture_.draw(target, shown(), letterboxViewport(target.getSize()));
}

void LevelPresenter::drawOverlay(Canvas& canvas) {
  overlay_.draw(canvas, shown(),
                {[this](Vec2 tiles) { return picture_.toScreen(tiles); }, alpha_,
                 [this](const ActorView& actor) { return picture_.heightOf(actor); },
                 [this](const ActorView& actor) { return picture_.asideOf(actor); }});
}

}  // namespace anabasis
