#include "components/movement/Crowd.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

namespace anabasis {

float Crowd::Spot::gap(Facing side) const {
  const Spot* other = neighbour(side);
  if (other == nullptr) {
    return std::numeric_limits<float>::max();
  }
  return (other->x - x) * sign(side) - (other->width + width) / 2;
}

void Crowd::join(Spot& spot) {
  spot.arrival_ = arrivals_++;
  spots_.push_back(&spot);
}

void Crowd::leave(const Spot& spot) {
  std::erase(spots_, &spot);
}

/// Sorts the spots. Few change order in a tick, so those are moved one by one, unless many are new.
void Crowd::putInOrder() {
  const auto comesBefore = [](const Spot* a, const Spot* b) {
    return std::tie(a->row, a->x, a->arrival_) < std::tie(b->row, b->x, b->arrival_);
  };
  constexpr std::uint64_t manyNew = 16;
  if (arrivals_ - std::exchange(arrivalsInOrder_, arrivals_) > manyNew) {
    std::ranges::sort(spots_, comesBefore);
  }
  for (auto spot = spots_.begin(); spot != spots_.end(); ++spot) {
    if (spot != spots_.begin() && comesBefore(*spot, *std::prev(spot))) {
      std::rotate(std::upper_bound(spots_.begin(), spot, *spot, comesBefore), spot,
                  std::next(spot));
    }
  }
}

void Crowd::findNeighbours() {
  putInOrder();
  const auto link = [](auto first, auto last, const Spot* Spot::*side) {
    const Spot* nearest = nullptr;
    for (; first != last; ++first) {
      Spot& spot = **first;
      spot.*side = nearest != nullptr && nearest->row == spot.row ? nearest : nullptr;
      nearest = spot.standing ? &spot : nearest;
    }
  };
  link(spots_.begin(), spots_.end(), &Spot::left_);
  link(spots_.rbegin(), spots_.rend(), &Spot::right_);

  const auto findFollowers = [](auto first, auto last, Facing way) {
    const Spot* leader = nullptr;
    for (; first != last; ++first) {
      Spot& spot = **first;
      if (spot.running == way) {
        spot.onHeels_ = leader != nullptr && leader->row == spot.row &&
                        std::abs(leader->x - spot.x) < (leader->width + spot.width) / 2;
        leader = &spot;
      } else if (!spot.running) {
        spot.onHeels_ = false;
      }
    }
  };
  findFollowers(spots_.begin(), spots_.end(), Facing::Left);
  findFollowers(spots_.rbegin(), spots_.rend(), Facing::Right);
}

}  // namespace anabasis
