#include "app/inspect/Inspector.hpp"

#include "app/inspect/InspectorUi.hpp"

namespace anabasis {
namespace {

/// Makes a mouse event relative to the shrunken picture. False if it is outside.
bool toGameCoordinates(int& x, int& y, const sf::IntRect& stage) {
  const bool isInside = stage.contains(x, y);
  x -= stage.left;
  y -= stage.top;
  return isInside;
}

/// The game names a key by its place, but Ctrl+Z is wherever the Z is.
sf::Event byLetter(sf::Event event, const KeyboardLayout& layout) {
  if (event.type != sf::Event::KeyPressed && event.type != sf::Event::KeyReleased) {
    return event;
  }
  if (const auto printed = layout.find(event.key.code); printed != layout.end()) {
    const char letter = printed->second.front();
    event.key.code =
        letter >= 'A' && letter <= 'Z' ? static_cast<Key>(Key::A + (letter - 'A')) : Key::Unknown;
  }
  return event;
}

}  // namespace

Inspector::Inspector(Director& director)
    : director_(director), isWanted_(director.options().inspect) {}

Inspector::~Inspector() = default;

PlayScreen* Inspector::followDirector() {
  if (const std::filesystem::path& folder = director_.options().run.content; folder != folder_) {
    folder_ = folder;
    ui_.reset();
  }
  auto* screen = isWanted_ || ui_ ? dynamic_cast<PlayScreen*>(&director_.screen()) : nullptr;
  if (screen == nullptr) {
    isOpen_ = false;
    return nullptr;
  }
  if (!ui_) {
    ui_ = std::make_unique<InspectorUi>(director_, *screen);
  }
  if (isOpen_ && !isWanted_) {
    ui_->close(*screen);
  }
  // An experiment ends with its level, and only the panels lead on from there.
  isWanted_ = isWanted_ || (screen->playthrough().isExperiment() && !screen->bench().isRunning());
  if (isWanted_) {
    ui_->attach(*screen, !isOpen_);
  }
  isOpen_ = isWanted_;
  screen->setInspected(isOpen_);
  return screen;
}

void Inspector::setLayout(KeyboardLayout layout) {
  layout_ = layout;
  director_.setLayout(std::move(layout));
}

void Inspector::handle(const sf::Event& event, sf::Vector2u windowSize) {
  if (event.type == sf::Event::KeyPressed && event.key.code == inspectorKey &&
      dynamic_cast<PlayScreen*>(&director_.screen()) != nullptr) {
    isWanted_ = !isWanted_;
    followDirector();
  } else if (PlayScreen* screen = followDirector(); screen != nullptr && isOpen_) {
    handleWhileOpen(event, windowSize, *screen);
  } else {
    director_.handle(event, windowSize);
  }
}

void Inspector::handleWhileOpen(sf::Event event, sf::Vector2u windowSize, PlayScreen& screen) {
  const sf::IntRect stage{inspector::Panes{windowSize}.stage};
  bool isForTheGame = !ui_->handle(byLetter(event, layout_), screen);
  if (event.type == sf::Event::MouseMoved) {
    isForTheGame = toGameCoordinates(event.mouseMove.x, event.mouseMove.y, stage);
  } else if (event.type == sf::Event::MouseButtonPressed) {
    isForTheGame = toGameCoordinates(event.mouseButton.x, event.mouseButton.y, stage);
  }
  if (isForTheGame) {
    director_.handle(event, sf::Vector2u{sf::Vector2i{stage.width, stage.height}});
  }
}

void Inspector::update(std::chrono::nanoseconds elapsed) {
  PlayScreen* screen = followDirector();
  director_.update(elapsed,
                   screen != nullptr && isOpen_ ? ui_->advance(*screen, elapsed) : elapsed);
}

void Inspector::draw(sf::RenderTarget& target) {
  PlayScreen* screen = followDirector();
  if (screen != nullptr && isOpen_) {
    ui_->draw(target, *screen);
    return;
  }
  director_.draw(target);
  if (screen != nullptr && screen->playthrough().isExperiment()) {
    ui_->drawNotice(target, *screen);
  }
}

}  // namespace anabasis
