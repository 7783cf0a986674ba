#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include <SFML/Window/Event.hpp>

#include "app/program/GameSound.hpp"
#include "app/program/Options.hpp"
#include "content/Content.hpp"
#include "presentation/art/ArtLibrary.hpp"
#include "presentation/ui/Canvas.hpp"

namespace anabasis {

/// What every screen works with. All of it outlives them.
struct Services {
  const Options& options;
  const Content& content;
  ArtLibrary& art;
  GameSound& sound;
};

struct Destination {
  enum class Kind : std::uint8_t { Level, Restart, Title, Quit };

  Kind kind = Kind::Quit;
  std::string level;
};

/// What fills the window. Constructing one needs no display.
class Screen {
 public:
  virtual ~Screen() = default;

  virtual void handle(const sf::Event& event, sf::Vector2u windowSize) = 0;
  virtual void update(std::chrono::nanoseconds elapsed) = 0;
  virtual void draw(sf::RenderTarget& target, Canvas& canvas) = 0;
  virtual bool showsMenu() const = 0;
  /// Called once, last.
  virtual void leave() {}

  /// Set when the screen is done.
  const std::optional<Destination>& destination() const { return destination_; }

 protected:
  void goTo(Destination::Kind kind, std::string level = {}) {
    destination_ = {kind, std::move(level)};
  }

 private:
  std::optional<Destination> destination_;
};

}  // namespace anabasis
