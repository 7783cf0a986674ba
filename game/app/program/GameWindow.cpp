#include "app/program/GameWindow.hpp"

#include <algorithm>
#include <ostream>

#include <SFML/Graphics/Texture.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Event.hpp>

#include "data/DataError.hpp"
#include "presentation/ui/widgets/Layout.hpp"

namespace anabasis {
namespace {

/// The stage's own size, or half as much again on a large screen, or whatever fits a small one.
sf::Vector2u firstWindowSize() {
  const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
  const unsigned wanted = desktop.height >= 1440 ? 1920 : 1280;
  const sf::IntRect fitting = letterbox({std::min(desktop.width, wanted), desktop.height});
  return desktop.width == 0 ? sf::Vector2u{1280, 720}
                            : sf::Vector2u{sf::Vector2i{fitting.width, fitting.height}};
}

bool canFillScreen() {
  // SFML reads past the end of this list when it is empty.
  return !sf::VideoMode::getFullscreenModes().empty();
}

/// Keeps SFML from reporting what is harmless, or what the caller reports better.
class QuietSfml {
 public:
  QuietSfml() : before_(sf::err().rdbuf(nullptr)) {}
  ~QuietSfml() { sf::err().rdbuf(before_); }
  QuietSfml(const QuietSfml&) = delete;
  QuietSfml& operator=(const QuietSfml&) = delete;

 private:
  std::streambuf* before_;
};

}  // namespace

GameWindow::GameWindow(bool verticalSync, bool fullScreen, const std::filesystem::path& icon)
    : windowedSize_(firstWindowSize()),
      verticalSync_(verticalSync),
      fullScreen_(fullScreen && canFillScreen()) {
  if (!icon.empty()) {
    icon_.loadFromFile(icon.string());
  }
  open();
}

void GameWindow::open() {
  const QuietSfml quiet;
  const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
  if (fullScreen_) {
    window_.create(desktop, "Anabasis", sf::Style::Fullscreen);
  } else {
    window_.create({windowedSize_.x, windowedSize_.y}, "Anabasis");
    // SFML 2.5 centres it by the screen's width both ways, which leaves it hanging off the bottom.
    const sf::Vector2i spare =
        sf::Vector2i{sf::Vector2u{desktop.width, desktop.height}} - sf::Vector2i{windowedSize_};
    window_.setPosition({std::max(spare.x / 2, 0), std::max(spare.y / 2, 0)});
  }
  if (const auto [width, height] = icon_.getSize(); width > 0) {
    window_.setIcon(width, height, icon_.getPixelsPtr());
  }
  keyboard_ = std::make_unique<PhysicalKeyboard>(window_.getSystemHandle());
  window_.setVerticalSyncEnabled(verticalSync_);
  window_.setKeyRepeatEnabled(false);
  window_.setMouseCursorVisible(mouseShown_);
  hasHadFocus_ = false;
}

bool GameWindow::poll(sf::Event& event) {
  if (!ownEvents_.empty()) {
    event = ownEvents_.front();
    ownEvents_.pop_front();
    return true;
  }
  if (keyboard_->poll(event)) {
    return true;
  }
  while (window_.pollEvent(event)) {
    if (admit(event)) {
      return true;
    }
  }
  return false;
}

bool GameWindow::admit(const sf::Event& event) {
  switch (event.type) {
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased:
      return !keyboard_->replacesSfml();
    case sf::Event::JoystickConnected:
    case sf::Event::JoystickDisconnected:
    case sf::Event::JoystickButtonPressed:
    case sf::Event::JoystickButtonReleased:
    case sf::Event::JoystickMoved:
      return false;
    case sf::Event::GainedFocus:
      hasHadFocus_ = true;
      return true;
    case sf::Event::LostFocus:
      // A window that opens under the mouse may be told that it lost a focus it never had.
      return hasHadFocus_;
    default:
      return true;
  }
}

void GameWindow::setFullScreen(bool fullScreen) {
  if (fullScreen == fullScreen_ || !canFillScreen()) {
    return;
  }
  if (fullScreen) {
    windowedSize_ = size();
  }
  fullScreen_ = fullScreen;
  open();
  // The new window will never hear the old one's keys go up.
  ownEvents_.emplace_back().type = sf::Event::LostFocus;
  ownEvents_.emplace_back().type = sf::Event::GainedFocus;
}

void GameWindow::showMouse(bool shown) {
  if (shown != mouseShown_) {
    mouseShown_ = shown;
    window_.setMouseCursorVisible(shown);
  }
}

void GameWindow::saveFrame(const std::filesystem::path& file) {
  const QuietSfml quiet;
  sf::Texture copy;
  copy.create(size().x, size().y);
  copy.update(window_);
  sf::Image image = copy.copyToImage();
  // A window's alpha channel means nothing, but a viewer would believe it.
  for (unsigned y = 0; y < image.getSize().y; ++y) {
    for (unsigned x = 0; x < image.getSize().x; ++x) {
      image.setPixel(x, y, image.getPixel(x, y) + sf::Color::Black);
    }
  }
  if (!image.saveToFile(file.string())) {
    throw DataError{Place::wholeFile(file.string()),
                    "cannot be written; it must end in .png and be in a writable folder"};
  }
}

}  // namespace anabasis
