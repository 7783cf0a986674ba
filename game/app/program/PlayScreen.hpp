#pragma once

#include "app/input/KeyLatch.hpp"
#include "app/program/Playthrough.hpp"
#include "app/program/Screen.hpp"
#include "app/timing/TickPacer.hpp"
#include "presentation/ui/LevelOverlay.hpp"
#include "presentation/world/WorldPicture.hpp"
#include "world/BestScores.hpp"

namespace anabasis {

/// A level: in play, paused, or finished and showing its results.
class PlayScreen final : public Screen {
 public:
  PlayScreen(const Services& services, Recording plan);

  void handle(const sf::Event& event, sf::Vector2u windowSize) override;
  void update(std::chrono::nanoseconds elapsed) override;
  void draw(sf::RenderTarget& target, Canvas& canvas) override;
  bool showsMenu() const override { return pause_ || results_; }
  void leave() override { playthrough_.conclude(); }

 private:
  void handlePlay(const sf::Event& event);
  void handlePause(const MenuInput& input);
  void handleResults(const MenuInput& input);
  void pause();
  void play(std::chrono::nanoseconds elapsed);
  void tick();
  void keepScore(int score);
  float alpha() const { return playthrough_.isOver() ? 1.0F : pacer_.alpha(); }

  Services services_;
  Playthrough playthrough_;
  View view_;
  WorldPicture picture_;
  LevelOverlay overlay_;
  TickPacer pacer_;
  KeyLatch keys_;
  /// Read when a level first shows waves.
  std::optional<BestScores> bestScores_;
  std::optional<Menu> pause_;
  std::optional<Menu> results_;
  std::chrono::nanoseconds sinceTheEnd_{0};
};

}  // namespace anabasis
