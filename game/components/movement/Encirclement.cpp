#include "components/movement/Encirclement.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace anabasis {

namespace {

// In tiles.
constexpr float frontDistance = 1.0F;
constexpr float gapInLine = 0.2F;
constexpr float crossedBy = 1.2F;
constexpr float farthestCrossing = 6.0F;

constexpr Ticks longestCrossing = toTicks(3.0F);

/// Less goes nearer the hero. A long reach stands behind a short one, and in a long line one who
/// has just attacked makes way. The present rank counts too, so that two do not keep changing
/// places.
float placeInLine(const Encirclement::Post& post) {
  const bool makesWay = !post.isReady && post.onItsSide > (post.flies ? 1 : 2);
  return std::abs(post.offset) + post.reach + 0.3F * static_cast<float>(post.rank) +
         (makesWay ? 4.0F : 0.0F);
}

}  // namespace

bool Encirclement::enter(Post& post) {
  if (std::ranges::count(posts_, &post) > 0) {
    return true;
  }
  if (posts_.size() == mostPosts) {
    return false;
  }
  posts_.push_back(&post);
  return true;
}

void Encirclement::assign() {
  for (Post* post : posts_) {
    const bool hasCrossed = post->offset * sign(post->side) > crossedBy;
    post->crossingLeft = hasCrossed ? 0 : std::max(post->crossingLeft - 1, 0);
    post->side = post->crossingLeft > 0 ? post->side : facingOf(post->offset, post->side);
  }
  // An insertion sort, which is stable and allocates nothing.
  const auto comesBefore = [](const Post* a, const Post* b) {
    return std::tuple{a->flies, a->side, placeInLine(*a)} <
           std::tuple{b->flies, b->side, placeInLine(*b)};
  };
  for (auto post = posts_.begin(); post != posts_.end(); ++post) {
    std::rotate(std::upper_bound(posts_.begin(), post, *post, comesBefore), post, std::next(post));
  }

  const auto flyers = std::ranges::find(posts_, true, &Post::flies);
  for (const auto& [first, last] :
       {std::pair{posts_.begin(), flyers}, std::pair{flyers, posts_.end()}}) {
    const auto right = std::ranges::find(first, last, Facing::Right, &Post::side);
    lineUp(first, right, static_cast<int>(last - first));
    lineUp(right, last, static_cast<int>(last - first));
    if (right - first > last - right + 1) {
      sendOneAcross(first, right);
    } else if (last - right > right - first + 1) {
      sendOneAcross(right, last);
    }
  }
  posts_.clear();
}

void Encirclement::lineUp(Line first, Line last, int inAll) {
  const Post* ahead = nullptr;
  for (auto place = first; place != last; ++place) {
    Post& post = **place;
    post.rank = static_cast<int>(place - first);
    post.onItsSide = static_cast<int>(last - first);
    post.inAll = inAll;
    if (ahead == nullptr) {
      // It stands close enough for the next to reach past it.
      const bool isFollowed = post.onItsSide > 1 && !post.flies;
      post.distance = isFollowed ? std::max(post.reach - post.width - gapInLine,
                                            std::min(frontDistance, post.reach))
                                 : post.reach;
    } else {
      const float gap = gapInLine + (post.rank > 1 || post.flies ? 0.7F : 0.0F);
      post.distance = std::max(post.reach, ahead->distance + (ahead->width + post.width) / 2 + gap);
    }
    ahead = &post;
  }
}

/// The nearest keeps the hero busy, and the next who can goes round.
void Encirclement::sendOneAcross(Line first, Line last) {
  const auto goes = std::find_if(std::next(first), last, [](const Post* post) {
    return post->canCross && post->crossingLeft == 0 && std::abs(post->offset) < farthestCrossing;
  });
  if (goes != last) {
    (*goes)->side = opposite((*goes)->side);
    (*goes)->crossingLeft = longestCrossing;
  }
}

}  // namespace anabasis
