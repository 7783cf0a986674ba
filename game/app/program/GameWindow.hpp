#pragma once

#include <deque>
#include <filesystem>
#include <memory>
#include <optional>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Event.hpp>

#include "app/keyboard/PhysicalKeyboard.hpp"
#include "platform/display/NativeWindow.hpp"

namespace anabasis {

/// The window, or the whole of one monitor. It needs a DisplayConnection that outlives it.
class GameWindow {
 public:
  /// It opens in the middle of the monitor that the mouse is on, and no larger than that. Without
  /// an `icon` that loads, it has the desktop's plain one.
  GameWindow(bool verticalSync, bool fullScreen, const std::filesystem::path& icon,
             std::optional<sf::Vector2u> size = std::nullopt);

  /// Keys are named by their place. A joystick's first events say where each of its axes rests.
  bool poll(sf::Event& event);
  void setFullScreen(bool fullScreen);
  void showMouse(bool shown);

  /// For drawing the next frame on. It is not cleared.
  sf::RenderTarget& target() { return window_; }
  void showFrame() { window_.display(); }
  /// Saves a frame that is drawn but not yet shown. A failure is a DataError.
  void saveFrame(const std::filesystem::path& file);

  sf::Vector2u size() const { return window_.getSize(); }
  /// The size that the player has given it, if any. Full screen does not count.
  const std::optional<sf::Vector2u>& chosenSize() const { return chosenSize_; }
  /// That of its monitor, or 0 if it is unknown. It asks the system each time.
  double refreshHertz() const { return native_->monitor().refreshHertz; }
  KeyboardLayout keyboardLayout() const { return keyboard_->layout(); }

 private:
  /// Whether an event of SFML's is to be passed on.
  bool admit(sf::Event& event);
  void noteSize();
  void reportAxesOf(unsigned pad);

  sf::RenderWindow window_;
  std::unique_ptr<NativeWindow> native_;
  std::unique_ptr<PhysicalKeyboard> keyboard_;
  std::deque<sf::Event> ownEvents_;
  sf::Vector2u windowedSize_;
  std::optional<sf::Vector2u> chosenSize_;
  bool fullScreen_ = false;
  /// Until its first events have been read, a change of size is the desktop's and not the player's.
  bool hasOpened_ = false;
  bool hasHadFocus_ = false;
  bool mouseShown_ = true;
};

}  // namespace anabasis
