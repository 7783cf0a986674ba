#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "platform/pads/PadEvent.hpp"

namespace anabasis {

/// A pad as its Linux driver presents it.
struct PadBuild {
  std::string name;
  /// Its id in SDL's database, which holds its bus, maker, product and version.
  std::string guid;
  /// What is on each button, in the order of their numbers. Guide stands for any that is not used.
  std::vector<PadPart> buttons;
  /// The high end of each axis. The D-pad is a hat.
  std::vector<PadPart> axes;

  static PadBuild wiredXbox();
  static PadBuild bluetoothXbox();
  static PadBuild dualSense();
  static PadBuild switchPro();
  /// It is in no database.
  static PadBuild nameless();
};

/// One of SDL's virtual pads, plugged in for as long as it exists. Pads must outlive it. Only its
/// numbers are the test's own: SDL's database says what they mean, as it would for the real pad.
class VirtualPad {
 public:
  struct Motors {
    std::uint16_t heavy = 0;
    std::uint16_t light = 0;
  };

  explicit VirtualPad(PadBuild build);
  ~VirtualPad();
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;

  /// Pushes whatever is at a place, by `share` of its travel. 0 lets it go.
  void push(PadPart place, float share = 1.0F);
  /// Each time that the motors were started.
  const std::vector<Motors>& pulses() const { return pulses_; }

 private:
  PadBuild build_;
  PadId id_ = 0;
  std::uint8_t hat_ = 0;
  std::vector<Motors> pulses_;
};

}  // namespace anabasis
