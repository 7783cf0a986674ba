#pragma once

#include <deque>
#include <filesystem>
#include <memory>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderWindow.hpp>

#include "app/keyboard/PhysicalKeyboard.hpp"

namespace anabasis {

/// The window, or the whole screen. It needs a DisplayConnection that outlives it.
class GameWindow {
 public:
  /// Without an `icon` that loads, it has the desktop's plain one.
  GameWindow(bool verticalSync, bool fullScreen, const std::filesystem::path& icon);

  /// Keys are named by their place. There are no joystick events, as Pads reads the pads.
  bool poll(sf::Event& event);
  void setFullScreen(bool fullScreen);
  void showMouse(bool shown);

  /// For drawing the next frame on. It is not cleared.
  sf::RenderTarget& target() { return window_; }
  void showFrame() { window_.display(); }
  /// Saves a frame that is drawn but not yet shown. A failure is a DataError.
  void saveFrame(const std::filesystem::path& file);

  sf::Vector2u size() const { return window_.getSize(); }
  KeyboardLayout keyboardLayout() const { return keyboard_->layout(); }

 private:
  void open();
  /// Whether an event of SFML's is to be passed on.
  bool admit(const sf::Event& event);

  sf::Image icon_;
  sf::RenderWindow window_;
  std::unique_ptr<PhysicalKeyboard> keyboard_;
  /// These come before any others.
  std::deque<sf::Event> ownEvents_;
  sf::Vector2u windowedSize_;
  bool verticalSync_;
  bool fullScreen_;
  bool hasHadFocus_ = false;
  bool mouseShown_ = true;
};

}  // namespace anabasis
