#pragma once

#include <optional>
#include <vector>

#include "components/movement/Encirclement.hpp"
#include "core/Vec2.hpp"

namespace anabasis {

/// Tells each creature who stands next to it, so that those who wait do not share a spot.
class Crowd {
 public:
  /// One creature's place. Its owner keeps the public fields up to date, at a fixed address.
  class Spot {
   public:
    /// Only spots in the same row are neighbours.
    int row = 0;
    float x = 0.0F;
    float width = 0.0F;
    bool standing = false;
    /// Creatures that arrive later should queue behind this one rather than walk through it.
    bool headsQueue = false;
    bool givingWay = false;
    /// The direction in which the creature runs, if it does.
    std::optional<Facing> running;

    /// The nearest standing spot on that side, or null.
    const Spot* neighbour(Facing side) const { return side == Facing::Left ? left_ : right_; }
    /// The distance to the neighbour's body on that side: negative when they overlap.
    float gap(Facing side) const;
    /// Whether the creature overlaps another that runs the same way ahead of it.
    bool isOnAnothersHeels() const { return onHeels_; }

   private:
    friend class Crowd;
    const Spot* left_ = nullptr;
    const Spot* right_ = nullptr;
    bool onHeels_ = false;
    std::uint64_t arrival_ = 0;
  };

  void join(Spot& spot);
  /// Removes a spot. Neighbours are stale until the next findNeighbours().
  void leave(const Spot& spot);
  void findNeighbours();
  Encirclement& encirclement() { return encirclement_; }

 private:
  void putInOrder();

  std::vector<Spot*> spots_;
  Encirclement encirclement_;
  std::uint64_t arrivals_ = 0;
  std::uint64_t arrivalsInOrder_ = 0;
};

}  // namespace anabasis
