#include "routes/graph/Landings.hpp"

#include <algorithm>
#include <cmath>

namespace anabasis::routes {

std::vector<SpotId> Landings::from(Vec2 foot, Scope scope) {
  // In tiles: to either side from the middle of a floor, and the depth at which the hero stops
  // gaining.
  constexpr int close = 4;
  constexpr float deep = 24.0F;
  const HeroMoves& moves = level_.hero;
  origin_ = {TileMap::cellOf(foot.x), TileMap::cellOf(foot.y + 0.5F)};
  top_ = TileMap::cellOf(foot.y + moves.highest(scope.airJumps)) + 1;
  bottom_ = scope.depth ? std::max(origin_.y - *scope.depth, 0) : 0;
  halfWidth_ = scope.closeOnly
                   ? close
                   : static_cast<int>(moves.widest(-deep, scope.airJumps) + moves.dash.length);
  halfWidth_ = scope.halfWidth.value_or(halfWidth_);
  queue_.clear();
  flooded_.clear();
  flood(origin_);

  std::vector<SpotId> found;
  // The queue grows as it is read.
  for (std::size_t next = 0; next != queue_.size();) {
    const auto [x, y] = queue_[next++];
    addFloorAt({x, y}, found);
    flood({x - 1, y});
    flood({x + 1, y});
    if (y >= origin_.y) {
      flood({x, y + 1});
    }
    if (y > origin_.y || next == 1 || !level_.map.isOneWay(x, y - 1)) {
      flood({x, y - 1});
    }
  }
  for (const SpotId spot : found) {
    isFound_[static_cast<std::size_t>(spots_[spot].first)] = false;
  }
  effort_ += queue_.size();
  addPlatforms(foot, found);
  return found;
}

void Landings::addFloorAt(Cell cell, std::vector<SpotId>& found) {
  const std::optional<SpotId> spot = spots_.inCell(cell.x, cell.y);
  if (!spot) {
    return;
  }
  isFound_.resize(spots_.count());
  if (const auto floor = static_cast<std::size_t>(spots_[*spot].first); !isFound_[floor]) {
    isFound_[floor] = true;
    found.push_back(*spot);
  }
}

bool Landings::isInWindow(Cell cell) const {
  return cell.y >= bottom_ && cell.y <= top_ && std::abs(cell.x - origin_.x) <= halfWidth_;
}

std::size_t Landings::indexOf(Cell cell) const {
  const int index = (top_ - cell.y) * (2 * halfWidth_ + 1) + cell.x - origin_.x + halfWidth_;
  return static_cast<std::size_t>(index);
}

bool Landings::isFlooded(Cell cell) const {
  return isInWindow(cell) && indexOf(cell) < flooded_.size() && flooded_[indexOf(cell)];
}

void Landings::flood(Cell cell) {
  if (!isInWindow(cell) || isFlooded(cell) || !(queue_.empty() || level_.isOpen(cell.x, cell.y))) {
    return;
  }
  if (indexOf(cell) >= flooded_.size()) {
    flooded_.resize(2 * indexOf(cell) + 1);
  }
  flooded_[indexOf(cell)] = true;
  queue_.push_back(cell);
}

void Landings::addPlatforms(Vec2 foot, std::vector<SpotId>& found) {
  const Box window{footInCell(origin_.x - halfWidth_, bottom_),
                   footInCell(origin_.x + halfWidth_, top_)};
  for (const int platform : level_.decksNear.within(window)) {
    const SpotId first = spots_.onPlatform(platform);
    const int perStop = spots_[first].perStop;
    for (SpotId stop = first; stop <= spots_[first].last; stop += perStop) {
      std::optional<SpotId> nearest;
      for (SpotId id = stop; id < stop + perStop; ++id) {
        const Vec2 there = spots_[id].foot;
        if (isFlooded({TileMap::cellOf(there.x), TileMap::cellOf(there.y + 0.5F)}) &&
            level_.isClear(there) &&
            (!nearest || distance(there, foot) < distance(spots_[*nearest].foot, foot))) {
          nearest = id;
        }
      }
      if (nearest) {
        found.push_back(*nearest);
      }
      effort_ += static_cast<std::size_t>(perStop);
    }
  }
}

}  // namespace anabasis::routes
