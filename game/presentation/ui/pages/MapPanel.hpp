#pragma once

#include "presentation/ui/pages/LevelChart.hpp"
#include "presentation/ui/widgets/Canvas.hpp"

namespace anabasis {

/// A chart, painted as a red-figure frieze. One that is too large to read whole shows the part
/// round the hero, and scrolls from room to room.
class MapPanel {
 public:
  /// `signs` is the sheet "map", and must outlive the panel.
  MapPanel(LevelChart chart, const SpriteSheet& signs, const sf::FloatRect& frame);

  /// Whether some of the chart is out of the frame.
  bool scrolls() const;
  /// Moves the view along the way: back for -1, and on for 1. Returns whether it moved.
  bool scroll(int direction);
  void draw(Canvas& canvas) const;

  /// Where a point of the level is on the stage.
  sf::Vector2f at(Vec2 tiles) const;

 private:
  /// How far the centre can move from the middle of the chart.
  Vec2 play() const;
  Vec2 centreNearest(Vec2 point) const;
  sf::FloatRect rectangleOf(const Box& tiles) const;
  void drawGround(Canvas& canvas) const;
  /// Returns the areas that the marks cover.
  std::vector<sf::FloatRect> drawMarks(Canvas& canvas) const;
  void drawLabels(Canvas& canvas, std::vector<sf::FloatRect> taken) const;

  LevelChart chart_;
  const SpriteSheet& signs_;
  sf::FloatRect frame_;
  /// Stage pixels to a tile.
  float scale_ = 1.0F;
  Vec2 centre_;
  /// The index in the chart's rooms of the one that the view is on.
  std::size_t room_ = 0;
};

/// The name of a sign's sprite in the sheet "map".
std::string_view spriteOf(LevelChart::Sign sign);

}  // namespace anabasis
