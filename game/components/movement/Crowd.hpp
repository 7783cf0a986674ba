#pragma once

#include <optional>
#include <vector>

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
    /// Those who come after it should queue behind it rather than walk through.
    bool headsQueue = false;
    bool givingWay = false;
    /// The way that it runs, if it does.
    std::optional<Facing> running;

    /// The nearest standing spot on that side, or null.
    const Spot* neighbour(Facing side) const { return side == Facing::Left ? left_ : right_; }
    /// The room between the two bodies: negative when they overlap.
    float gap(Facing side) const;
    /// It overlaps one who runs the same way ahead of it.
    bool isOnAnothersHeels() const { return onHeels_; }

   private:
    friend class Crowd;
    const Spot* left_ = nullptr;
    const Spot* right_ = nullptr;
    bool onHeels_ = false;
    std::uint64_t arrival_ = 0;
  };

  void join(Spot& spot);
  /// Neighbours are stale from then until the next findNeighbours().
  void leave(const Spot& spot);
  void findNeighbours();

 private:
  void putInOrder();

  std::vector<Spot*> spots_;
  std::uint64_t arrivals_ = 0;
  std::uint64_t arrivalsInOrder_ = 0;
};

}  // namespace anabasis
