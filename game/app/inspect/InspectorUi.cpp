#include "app/inspect/InspectorUi.hpp"

#include <utility>

#include <SFML/Graphics/Sprite.hpp>

#include "presentation/inspector/Panels.hpp"
#include "presentation/ui/widgets/Layout.hpp"

namespace anabasis {
namespace {

LiveContent liveContentFor(const Options& options, std::string level) {
  const std::filesystem::path& given = options.run.content;
  std::error_code unused;
  return {ContentEditor{given.empty() ? ContentEditor::usualFolder()
                                      : std::filesystem::absolute(given, unused),
                        std::move(level), options.run.earlierContent},
          !given.empty()};
}

std::filesystem::path inspectorFont(const ContentFiles& files) {
  // ImGui aborts on a damaged font.
  const std::optional<std::filesystem::path> own = files.find("fonts/inspector.ttf");
  return own && sf::Font{}.loadFromFile(own->string()) ? *own : files.locate("fonts/lettering.otf");
}

}  // namespace

InspectorUi::InspectorUi(Director& director, PlayScreen& screen)
    : director_(director),
      level_(screen.levelSource()),
      live_(liveContentFor(director.options(), level_)),
      gui_(inspectorFont(screen.bench().loadedContent()->content->files())),
      log_(director.options().trace) {}

inspector::Session InspectorUi::sessionOn(PlayScreen& screen) {
  return {screen.bench(), live_, choices_, screen.saves(), screen.hasEnded()};
}

void InspectorUi::attach(PlayScreen& screen, bool isOpening) {
  if (isOpening) {
    // Not in close(), because a level can end with the panels open.
    choices_.isPuttingHero = false;
    cameraKeys_ = {};
  }
  if (isOpening || level_ != screen.levelSource()) {
    level_ = screen.levelSource();
    live_.resume(level_);
    choices_.vantage.reset();
    log_.note(screen.bench(), "opened");
  }
}

void InspectorUi::close(PlayScreen& screen) {
  Workbench& bench = screen.bench();
  bench.isRunning() ? bench.takeOver() : bench.returnToTheRun();
  screen.followBench();
  screen.lookFrom(std::nullopt);
  choices_.transport = {};
  // The panels will not hear the releases of whatever is down.
  sf::Event away{};
  away.type = sf::Event::LostFocus;
  gui_.handle(away);
  log_.note(bench, "closed");
}

bool InspectorUi::handle(const sf::Event& event, PlayScreen& screen) {
  gui_.handle(event);
  if (event.type == sf::Event::LostFocus || event.type == sf::Event::GainedFocus) {
    handleFocus(event.type == sf::Event::GainedFocus);
  } else if (event.type == sf::Event::KeyReleased) {
    cameraKeys_.release(event.key.code);
  }
  if (event.type != sf::Event::KeyPressed || event.key.code == fullScreenKey) {
    return false;
  }
  const bool isShortcut =
      handleShortcut(event.key.code, sessionOn(screen)) ||
      (!gui_.isTyping() && !screen.showsMenu() && handleViewKey(event.key, sessionOn(screen)));
  screen.followBench();
  return isShortcut || gui_.isTyping();
}

/// Losing the focus usually means that a file is being edited, so it pauses without a menu.
void InspectorUi::handleFocus(bool isFocused) {
  cameraKeys_ = {};
  bool& paused = choices_.transport.paused;
  if (isFocused) {
    paused = paused && !std::exchange(resumesWithFocus_, false);
  } else if (!paused && !director_.options().run.ticks) {
    paused = resumesWithFocus_ = true;
  }
}

bool InspectorUi::handleShortcut(Key key, const inspector::Session& session) {
  if (key == Key::F5) {
    session.playOrPause();
  } else if (key == Key::F6) {
    session.pauseAt(session.bench.now() - 1);
  } else if (key == Key::F7) {
    session.step();
  } else if (key == Key::F8) {
    session.slowDown();
  } else if (key == Key::F9) {
    session.replayWithChanges();
  } else if (key == Key::Escape && (!choices_.spawning.empty() || choices_.isPuttingHero)) {
    choices_.spawning.clear();
    choices_.isPuttingHero = false;
  } else {
    return false;
  }
  return true;
}

bool InspectorUi::handleViewKey(const sf::Event::KeyEvent& key, const inspector::Session& session) {
  if (key.code == Key::Home) {
    choices_.vantage.reset();
  } else if (key.code == Key::End) {
    session.showWholeLevel();
  } else if (key.code == Key::F2 && choices_.pointer) {
    session.putHero(*choices_.pointer);
  } else {
    return cameraKeys_.press(key);
  }
  return true;
}

std::chrono::nanoseconds InspectorUi::advance(PlayScreen& screen,
                                              std::chrono::nanoseconds elapsed) {
  Workbench& bench = screen.bench();
  live_.watch(bench, elapsed);
  screen.followBench();
  if (cameraKeys_.isMoving()) {
    choices_.vantage =
        cameraKeys_.move(choices_.vantage.value_or(screen.presenter().picture().vantage()),
                         bench.simulation().level().map.bounds(), elapsed);
  }
  for (; choices_.stepsWanted > 0; --choices_.stepsWanted) {
    screen.step();
  }
  // A replay stops on its last tick, which a frame of several ticks would overshoot.
  if (!choices_.transport.paused && bench.isReplaying() &&
      bench.length() - bench.now() <= TickPacer::maxCatchUpTicks) {
    screen.step();
    choices_.transport.paused = !bench.isReplaying();
    return {};
  }
  return choices_.transport.gameTimeIn(elapsed);
}

void InspectorUi::draw(sf::RenderTarget& target, PlayScreen& screen) {
  // ImGui learns the sizes of things from the frame before, and a screenshot may have only one.
  if (picture_.getSize().x == 0) {
    drawFrame(target, screen);
  }
  target.clear();
  drawFrame(target, screen);
  log_.follow(sessionOn(screen));
}

void InspectorUi::drawFrame(sf::RenderTarget& target, PlayScreen& screen) {
  const inspector::Panes panes{target.getSize()};
  const inspector::Session session = sessionOn(screen);
  gui_.beginFrame(target.getSize(), panes.scale);
  dashboard_.drawPanels(session, panes);
  screen.followBench();
  screen.lookFrom(choices_.vantage);
  if (choices_.transport.paused) {
    screen.showLatestTick();
  }
  drawGame(target, panes.stage);
  if (!screen.showsMenu()) {
    const Vantage shown = screen.presenter().picture().vantage();
    dashboard_.drawStage(session, panes, shown.centre, shown.zoom);
    screen.followBench();
  }
  gui_.endFrame(target);
}

void InspectorUi::drawGame(sf::RenderTarget& target, const sf::FloatRect& stage) {
  const sf::Vector2u size{sf::Vector2f{stage.width, stage.height}};
  if (picture_.getSize() != size) {
    picture_.create(size.x, size.y);
  }
  director_.draw(picture_);
  picture_.display();

  const sf::View before = target.getView();
  target.setView(sf::View{sf::FloatRect{{}, sf::Vector2f{target.getSize()}}});
  sf::Sprite sprite{picture_.getTexture()};
  sprite.setPosition(stage.left, stage.top);
  target.draw(sprite, sf::BlendNone);
  target.setView(before);
}

void InspectorUi::drawNotice(sf::RenderTarget& target, PlayScreen& screen) {
  gui_.beginFrame(target.getSize(), inspector::Panes{target.getSize()}.scale);
  inspector::drawExperimentNotice(sessionOn(screen), sf::FloatRect{letterbox(target.getSize())});
  gui_.endFrame(target);
}

}  // namespace anabasis
