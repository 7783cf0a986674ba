#pragma once

#include "app/screens/Screen.hpp"
#include "presentation/ui/pages/Pages.hpp"

namespace anabasis {

/// The time, deaths and secrets of a whole game, level by level.
class ResultsScreen final : public Screen {
 public:
  ResultsScreen(const Services& services, const SavedGame& game, const Name& music);

  void update(std::chrono::nanoseconds elapsed) override;
  void draw(sf::RenderTarget& target, Canvas& canvas) override;

  const std::vector<LevelResult>& levels() const { return levels_; }

 private:
  std::vector<LevelResult> levels_;
  Name music_;
  Sprite tondo_;
};

}  // namespace anabasis
