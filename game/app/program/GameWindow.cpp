#include "app/program/GameWindow.hpp"

#include <algorithm>
#include <bit>
#include <ostream>
#include <utility>

#include <SFML/Graphics/Texture.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Event.hpp>

#include "data/DataError.hpp"
#include "presentation/ui/widgets/Layout.hpp"

namespace anabasis {
namespace {

/// The stage's own size, or half as much again on a large monitor, or whatever fits a small one.
sf::Vector2u usualWindowSize(const Monitor& monitor) {
  const int wanted = monitor.area.height >= 1440 ? 1920 : 1280;
  const sf::IntRect fitting = letterbox(
      sf::Vector2u{sf::Vector2i{std::min(monitor.room.width, wanted), monitor.room.height}});
  return sf::Vector2u{sf::Vector2i{fitting.width, fitting.height}};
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

GameWindow::GameWindow(bool verticalSync, bool fullScreen, const std::filesystem::path& icon,
                       std::optional<sf::Vector2u> size) {
  const QuietSfml quiet;
  const Monitor monitor = monitorUnderPointer();
  const DesktopArea& room = monitor.room;
  const sf::Vector2i wanted{size.value_or(usualWindowSize(monitor))};
  const sf::Vector2i fitted{std::min(wanted.x, room.width), std::min(wanted.y, room.height)};
  windowedSize_ = sf::Vector2u{fitted};
  window_.create(
      {windowedSize_.x, static_cast<unsigned>(std::max(fitted.y, monitor.leastOpeningHeight))},
      "Anabasis");
  window_.setSize(windowedSize_);

  keyboard_ = std::make_unique<PhysicalKeyboard>(window_.getSystemHandle());
  native_ =
      std::make_unique<NativeWindow>(std::bit_cast<std::uintptr_t>(window_.getSystemHandle()));
  native_->place({room.left + (room.width - fitted.x) / 2, room.top + (room.height - fitted.y) / 2,
                  fitted.x, fitted.y});
  setFullScreen(fullScreen);
  if (sf::Image image; !icon.empty() && image.loadFromFile(icon.string())) {
    window_.setIcon(image.getSize().x, image.getSize().y, image.getPixelsPtr());
  }
  window_.setVerticalSyncEnabled(verticalSync);
  window_.setKeyRepeatEnabled(false);
  sf::Joystick::update();
  for (unsigned pad = 0; pad < sf::Joystick::Count; ++pad) {
    reportAxesOf(pad);
  }
}

void GameWindow::reportAxesOf(unsigned pad) {
  for (int index = 0; sf::Joystick::isConnected(pad) && index < sf::Joystick::AxisCount; ++index) {
    const auto axis = static_cast<sf::Joystick::Axis>(index);
    sf::Event& event = ownEvents_.emplace_back();
    event.type = sf::Event::JoystickMoved;
    event.joystickMove = {pad, axis, sf::Joystick::getAxisPosition(pad, axis)};
  }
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
  hasOpened_ = true;
  event.type = sf::Event::LostFocus;
  return keyboard_->wasTakenOver();
}

bool GameWindow::admit(sf::Event& event) {
  switch (event.type) {
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased:
      event.key.code = PhysicalKeyboard::placeOf(event.key);
      return !keyboard_->replacesSfml();
    case sf::Event::JoystickConnected:
      reportAxesOf(event.joystickConnect.joystickId);
      return true;
    case sf::Event::Resized:
      noteSize();
      return true;
    case sf::Event::GainedFocus:
      hasHadFocus_ = true;
      return true;
    case sf::Event::LostFocus:
      // A window that opens under the mouse may be told that it lost a focus it never had.
      return keyboard_->confirmsFocusLoss() && hasHadFocus_;
    default:
      return true;
  }
}

void GameWindow::noteSize() {
  if (!hasOpened_ || fullScreen_ || size() == windowedSize_) {
    return;
  }
  // Word of full screen may come after it has ended, or the desktop may have brought it about.
  const DesktopArea monitor = native_->monitor().area;
  if (sf::Vector2i{size()} != sf::Vector2i{monitor.width, monitor.height}) {
    chosenSize_ = windowedSize_ = size();
  }
}

void GameWindow::setFullScreen(bool fullScreen) {
  if (std::exchange(fullScreen_, fullScreen) != fullScreen) {
    native_->setFullScreen(fullScreen);
  }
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
