#pragma once

#include <optional>
#include <span>
#include <vector>

#include "content/Level.hpp"
#include "presentation/scenery/RegionLook.hpp"

namespace anabasis {

/// The regions of a level and of its rooms, and the cross-fade from one to another.
class Places {
 public:
  static constexpr float fadeSeconds = 0.7F;

  /// A room with no region has that of the smallest room round it that has one, or else `region`.
  /// A hidden room need only touch that room.
  Places(ArtLibrary& art, std::string_view region, std::span<const LevelRoom> rooms);

  /// Fades towards the place of `room`. Between rooms the latest place stays.
  void advance(std::optional<std::size_t> room, float seconds);

  /// The level's own region comes first.
  std::span<RegionLook> looks() { return looks_; }
  const RegionLook& own() const { return looks_.front(); }
  /// The place that shows, or that is fading in.
  const RegionLook& present() const { return looks_[present_]; }
  /// The index in looks() of the place that a point of the level is in.
  std::size_t indexAt(Vec2 point) const;

  /// The colours of the sky just now.
  Palette sky() const;
  /// Fills the view with sky, and `view.opening` with the layers behind the level.
  void addBackdrop(SpriteBatch& batch, const SceneryView& view) const;
  /// Fills each place with its own plain sky, and all of `map` with the level's.
  void addSkies(SpriteBatch& batch, const Box& map) const;
  /// The light of that sky at a point.
  SkyLight plainLightAt(Vec2 point, const Box& map) const;
  void addVignette(SpriteBatch& batch, const Box& visible) const;
  void addForeground(SpriteBatch& batch, const SceneryView& view) const;

 private:
  /// A room that names its region.
  struct Claim {
    Box box;
    std::size_t look = 0;
  };

  /// The smallest that holds the point, or null.
  const Claim* claimAt(Vec2 point) const;
  /// The mean of `colourOf` each place, weighted by how much it shows.
  template <class ColourOf>
  sf::Color blend(ColourOf colourOf) const;
  /// Calls `add` with each place that shows, and fades what it adds.
  template <class Add>
  void addFaded(SpriteBatch& batch, Add add) const;

  std::vector<RegionLook> looks_;
  /// The smallest first.
  std::vector<Claim> claims_;
  std::vector<std::size_t> lookOfRoom_;
  /// How much each of `looks_` shows, from 0 to 1.
  std::vector<float> shares_;
  std::size_t present_ = 0;
};

}  // namespace anabasis
