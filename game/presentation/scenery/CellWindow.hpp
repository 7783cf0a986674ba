#pragma once

#include "core/TileMap.hpp"
#include "presentation/scenery/StageBox.hpp"

namespace anabasis {

/// The cells that a view touches, and ways to iterate over them in runs: a few long quads draw much
/// faster than one a cell.
class CellWindow {
 public:
  explicit CellWindow(const Box& area)
      : left_(TileMap::cellOf(area.min.x)),
        right_(TileMap::cellOf(area.max.x)),
        bottom_(TileMap::cellOf(area.min.y)),
        top_(TileMap::cellOf(area.max.y)) {}

  template <class Visit>
  void forEachCell(Visit visit) const {
    for (int y = bottom_; y <= top_; ++y) {
      for (int x = left_; x <= right_; ++x) {
        visit(x, y);
      }
    }
  }

  /// Calls visit(cells, key) for each horizontal run whose cells share a keyOf(x, y) that is true.
  template <class KeyOf, class Visit>
  void forEachRowRun(KeyOf keyOf, Visit visit) const {
    for (int y = bottom_; y <= top_; ++y) {
      splitIntoRuns(
          left_, right_, [&](int x) { return keyOf(x, y); },
          [&](int x, int length, auto key) { visit(boxOfCells(x, y, length, 1), key); });
    }
  }

  template <class KeyOf, class Visit>
  void forEachColumnRun(KeyOf keyOf, Visit visit) const {
    for (int x = left_; x <= right_; ++x) {
      splitIntoRuns(
          bottom_, top_, [&](int y) { return keyOf(x, y); },
          [&](int y, int length, auto key) { visit(boxOfCells(x, y, 1, length), key); });
    }
  }

 private:
  template <class KeyOf, class Visit>
  static void splitIntoRuns(int first, int last, KeyOf keyOf, Visit visit) {
    for (int start = first, end = first; start <= last; start = end) {
      const auto key = keyOf(start);
      do {
        ++end;
      } while (end <= last && keyOf(end) == key);
      if (key) {
        visit(start, end - start, key);
      }
    }
  }

  int left_;
  int right_;
  int bottom_;
  int top_;
};

}  // namespace anabasis
