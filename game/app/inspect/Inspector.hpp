#pragma once

#include <chrono>
#include <memory>

#include "app/screens/Director.hpp"

namespace anabasis {

class InspectorUi;
class PlayScreen;

/// Stands between the window and the Director. Until it is first opened it only passes calls on.
class Inspector {
 public:
  /// `director` must outlive it. With --inspect, it opens as soon as there is a level.
  explicit Inspector(Director& director);
  ~Inspector();
  Inspector(const Inspector&) = delete;
  Inspector& operator=(const Inspector&) = delete;

  void setLayout(KeyboardLayout layout);
  void handle(const sf::Event& event, sf::Vector2u windowSize);
  void update(std::chrono::nanoseconds elapsed);
  void draw(sf::RenderTarget& target);

  bool isOpen() const { return isOpen_; }

 private:
  /// The level in play, or null, having opened or closed the panels as that requires.
  PlayScreen* followDirector();
  void handleWhileOpen(sf::Event event, sf::Vector2u windowSize, PlayScreen& screen);

  Director& director_;
  KeyboardLayout layout_;
  bool isWanted_;
  bool isOpen_ = false;
  /// The content folder that `ui_` edits.
  std::filesystem::path folder_;
  std::unique_ptr<InspectorUi> ui_;
};

}  // namespace anabasis
