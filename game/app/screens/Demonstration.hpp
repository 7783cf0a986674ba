#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>

#include "app/timing/TickPacer.hpp"
#include "bot/Bot.hpp"
#include "presentation/world/ViewBlend.hpp"
#include "presentation/world/WorldPicture.hpp"
#include "world/simulation/Simulation.hpp"

namespace anabasis {

/// The careful bot, playing a level in silence behind the title screen, over and over. The level is
/// loaded only once the player has left the menu alone for a moment, so the menu opens at once.
class Demonstration {
 public:
  /// `content` and `art` must outlive it.
  Demonstration(const Content& content, ArtLibrary& art, std::string level)
      : content_(content), art_(art), level_(std::move(level)) {}

  void noteInput() { idleSeconds_ = 0.0F; }
  /// A bad level is a DataError.
  void update(std::chrono::nanoseconds elapsed);
  /// Stops it permanently.
  void stop();
  void draw(sf::RenderTarget& target);

  /// How far it has faded in, from 0 to 1.
  float visibility() const { return visibility_; }
  /// Null between demo runs.
  const View* view() const { return run_ ? &run_->views.latest() : nullptr; }

 private:
  struct DemoRun {
    DemoRun(const Content& content, ArtLibrary& art, const std::string& level, std::uint64_t seed);

    Simulation simulation;
    Bot bot;
    ViewBlend views;
    WorldPicture picture;
    TickPacer pacer;
  };

  const Content& content_;
  ArtLibrary& art_;
  std::string level_;
  std::uint64_t runs_ = 0;
  std::unique_ptr<DemoRun> run_;
  float idleSeconds_ = 0.0F;
  float visibility_ = 0.0F;
  bool isStopped_ = false;
};

}  // namespace anabasis
