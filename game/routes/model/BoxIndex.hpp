#pragma once

#include <algorithm>
#include <vector>

#include "core/Box.hpp"

namespace anabasis::routes {

/// Finds the few numbered boxes that may be near a point, without looking at the rest.
class BoxIndex {
 public:
  explicit BoxIndex(const Box& bounds)
      : columns_(static_cast<int>(bounds.max.x / bucketSize) + 1),
        rows_(static_cast<int>(bounds.max.y / bucketSize) + 1),
        buckets_(indexOf(0, rows_)) {}

  void add(int number, const Box& box) {
    visit(box, [&](std::size_t bucket) { buckets_[bucket].push_back(number); });
  }

  /// Includes every box that contains the point.
  const std::vector<int>& at(Vec2 point) const {
    return buckets_[indexOf(bucketOf(point.x, columns_), bucketOf(point.y, rows_))];
  }

  /// Includes every box that overlaps this one, once.
  std::vector<int> within(const Box& box) const {
    std::vector<int> found;
    visit(box, [&](std::size_t bucket) {
      found.insert(found.end(), buckets_[bucket].begin(), buckets_[bucket].end());
    });
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
  }

 private:
  /// In tiles.
  static constexpr float bucketSize = 8.0F;

  static int bucketOf(float coordinate, int count) {
    return std::clamp(static_cast<int>(coordinate / bucketSize), 0, count - 1);
  }
  std::size_t indexOf(int column, int row) const {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(columns_) +
           static_cast<std::size_t>(column);
  }
  template <class Visitor>
  void visit(const Box& box, const Visitor& visitor) const {
    for (int row = bucketOf(box.min.y, rows_); row <= bucketOf(box.max.y, rows_); ++row) {
      for (int x = bucketOf(box.min.x, columns_); x <= bucketOf(box.max.x, columns_); ++x) {
        visitor(indexOf(x, row));
      }
    }
  }

  int columns_;
  int rows_;
  std::vector<std::vector<int>> buckets_;
};

}  // namespace anabasis::routes
