#pragma once

#include <span>
#include <string_view>
#include <vector>

#include <SFML/Graphics/RenderTarget.hpp>

#include "presentation/scenery/HiddenRooms.hpp"
#include "presentation/scenery/Places.hpp"
#include "presentation/scenery/PropCatalogue.hpp"
#include "presentation/scenery/SceneryCopies.hpp"
#include "presentation/scenery/TerrainChart.hpp"
#include "presentation/scenery/TerrainShape.hpp"

namespace anabasis {

/// Everything in a level's picture that the simulation never changes. A frame costs the same on a
/// map of any size.
///
/// The draw calls expect the target's view to show `visible`, in the coordinates of toStage().
class Scenery {
 public:
  /// `art` must outlive the scenery. An unknown region or prop is a DataError. Needs no display.
  Scenery(ArtLibrary& art, TileMap tiles, std::string_view region,
          std::span<const SceneryDecor> decor = {}, std::span<const LevelRoom> rooms = {});

  /// The region's colours, for the figures that stand in it.
  const Palette& palette() const { return places_.own().palette; }
  const HiddenRooms& hiddenRooms() const { return terrain_; }
  /// The ambience of the place that shows.
  const Name& ambience() const { return places_.present().ambience; }

  /// Fades to the place of `room`, and opens the hidden rooms that are `seen`.
  void advance(std::optional<std::size_t> room, const std::vector<bool>& seen, float seconds);

  /// Leaves the backdrop out of this many stage pixels at the top, which the caller will paint
  /// over.
  void skipTop(float pixels) { skippedTop_ = pixels; }
  /// Makes the textures for a target of this size, which drawBehindRock() otherwise does.
  void prepareFor(const sf::RenderTarget& target);
  /// Draws the sky, backdrop and props. It covers the whole view, so draw it first.
  [[deprecated("use drawBehindRock")]] void drawBehind(sf::RenderTarget& target, const Box& visible,
                                                       float seconds);
  /// Draws the sky, backdrop and props, but for what drawTerrain() will hide. Draw it first.
  void drawBehindRock(sf::RenderTarget& target, const Box& visible, float seconds);
  /// Draws rock, platforms, ladders, spikes and rivers.
  void drawTerrain(sf::RenderTarget& target, const Box& visible, float seconds = 0.0F);
  /// Draws what stands before the figures: the rock of hidden rooms, and the foreground.
  void drawInFront(sf::RenderTarget& target, const Box& visible, float seconds);
  /// Adds the region's river to `batch`, risen to fill `flood`.
  void addFlood(SpriteBatch& batch, const Box& flood, const Box& visible, float seconds) const;

  /// These three take the place of the three draw calls above in a view of more than one screen,
  /// and are in SceneryFromAfar.cpp. As the view widens the backdrop gives way to each place's
  /// plain sky, the terrain to a TerrainChart, and whatever is outside the map goes dark.
  void drawBehindFromAfar(sf::RenderTarget& target, const Box& visible, float seconds);
  void drawTerrainFromAfar(sf::RenderTarget& target, const Box& visible, float seconds);
  void drawOutsideOfMap(sf::RenderTarget& target, const Box& visible);

 private:
  std::vector<SceneryPiece*> allPieces();
  SceneryView viewOf(const sf::RenderTarget& target, const Box& visible, const Box& opening,
                     float seconds) const;
  const TerrainStyle& terrainStyle() const;
  /// `opening` is a box round all of `openings_`.
  void drawDistance(sf::RenderTarget& target, const Box& visible, const Box& opening,
                    float seconds);
  void drawInOpenings(sf::RenderTarget& target, sf::Vector2f nudge);

  ArtLibrary& art_;
  HiddenRooms terrain_;
  Places places_;
  std::vector<SceneryPiece> props_;
  std::unique_ptr<SceneryCopies> copies_;
  /// Made when it is first drawn.
  std::unique_ptr<TerrainChart> chart_;
  float windowZoom_ = 0.0F;
  float skippedTop_ = 0.0F;
  int framesAtWindowZoom_ = 0;
  std::vector<sf::FloatRect> openings_;
  SpriteBatch batch_;
};

}  // namespace anabasis
