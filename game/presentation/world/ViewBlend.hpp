#pragma once

#include "world/view/View.hpp"

namespace anabasis {

/// The views of the last two ticks, and the one between them that a frame shows. Whatever the
/// simulation moves steadily is blended: places, turns, the progress of clips and of warnings,
/// floods and dials. Everything else is as on the latest tick.
class ViewBlend {
 public:
  explicit ViewBlend(View first) : latest_(std::move(first)) {}

  /// Call it once after every tick.
  void observe(View view);
  /// Takes another view of the latest tick, and keeps the one before it.
  void replaceLatest(View view);
  /// Call it once a frame. `alpha` runs from the tick before, at 0, to the latest, at 1.
  void blend(float alpha);

  const View& latest() const { return latest_; }
  const View& shown() const { return isBlended_ ? blended_ : latest_; }

 private:
  View before_;
  View latest_;
  View blended_;
  bool isBlended_ = false;
  bool isCopied_ = false;
};

}  // namespace anabasis
