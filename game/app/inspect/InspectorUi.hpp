#pragma once

#include <chrono>
#include <string>

#include <SFML/Graphics/RenderTexture.hpp>

#include "app/inspect/CameraKeys.hpp"
#include "app/inspect/InspectorLog.hpp"
#include "app/screens/Director.hpp"
#include "app/screens/PlayScreen.hpp"
#include "presentation/inspector/Dashboard.hpp"
#include "presentation/inspector/Gui.hpp"

namespace anabasis {

/// All that the inspector needs once it has been opened. It keeps its edits and choices from one
/// level to the next, so every call is given the screen that is in play.
class InspectorUi {
 public:
  InspectorUi(Director& director, PlayScreen& screen);

  /// Call it before handle(), advance() or draw().
  void attach(PlayScreen& screen, bool isOpening);
  /// Whether the event was the inspector's alone.
  bool handle(const sf::Event& event, PlayScreen& screen);
  /// Reloads and steps. Returns how much time should go by in the game.
  std::chrono::nanoseconds advance(PlayScreen& screen, std::chrono::nanoseconds elapsed);
  void draw(sf::RenderTarget& target, PlayScreen& screen);

  /// Leaves the player in charge, at full speed.
  void close(PlayScreen& screen);
  /// Draws the notice over the full-size game that this is an experiment.
  void drawNotice(sf::RenderTarget& target, PlayScreen& screen);

  [[deprecated("use attach")]] void attend(PlayScreen& screen, bool isOpening) {
    attach(screen, isOpening);
  }

 private:
  inspector::Session sessionOn(PlayScreen& screen);
  bool handleShortcut(Key key, const inspector::Session& session);
  bool handleViewKey(const sf::Event::KeyEvent& key, const inspector::Session& session);
  void handleFocus(bool isFocused);
  void drawFrame(sf::RenderTarget& target, PlayScreen& screen);
  void drawGame(sf::RenderTarget& target, const sf::FloatRect& stage);

  Director& director_;
  std::string level_;
  LiveContent live_;
  inspector::Choices choices_;
  inspector::Gui gui_;
  inspector::Dashboard dashboard_;
  sf::RenderTexture picture_;
  CameraKeys cameraKeys_;
  InspectorLog log_;
  bool resumesWithFocus_ = false;
};

using InspectorDesk [[deprecated("use InspectorUi")]] = InspectorUi;

}  // namespace anabasis
