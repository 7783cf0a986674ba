#pragma once

#include <filesystem>

#include <SFML/Graphics/RenderWindow.hpp>

namespace anabasis {

/// The window, or the whole screen. It needs a DisplayConnection that outlives it.
class GameWindow {
 public:
  explicit GameWindow(bool verticalSync);

  bool poll(sf::Event& event);
  void toggleFullScreen();
  void showMouse(bool shown);

  /// Clears the next frame, for drawing on.
  sf::RenderTarget& beginFrame();
  void showFrame() { window_.display(); }
  /// Saves a frame that is drawn but not yet shown. A failure is a DataError.
  void saveFrame(const std::filesystem::path& file);

  sf::Vector2u size() const { return window_.getSize(); }

 private:
  void open();

  sf::RenderWindow window_;
  sf::Vector2u windowedSize_;
  bool verticalSync_;
  bool fullScreen_ = false;
  bool hasHadFocus_ = false;
  bool mouseShown_ = true;
};

}  // namespace anabasis
