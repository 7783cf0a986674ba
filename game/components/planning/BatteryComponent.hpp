#pragma once

#include <algorithm>

#include "entities/Component.hpp"

namespace anabasis {

/// An automaton's store of charges, and the laser that they load.
class BatteryComponent final : public Component {
 public:
  explicit BatteryComponent(int charges) : charges_(charges) {}

  int charges() const { return charges_; }
  bool isLaserLoaded() const { return laserLoaded_; }

  void add(int charges) { charges_ += charges; }
  void loadLaser() { laserLoaded_ = true; }
  void discharge() {
    charges_ = std::max(charges_ - 1, 0);
    laserLoaded_ = false;
  }

  void addTo(StateHash& hash) const override { hash.add(charges_, laserLoaded_); }

 private:
  int charges_;
  bool laserLoaded_ = false;
};

}  // namespace anabasis
