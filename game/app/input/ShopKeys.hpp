#pragma once

#include <vector>

#include "app/input/InputReader.hpp"
#include "core/InputFrame.hpp"

namespace anabasis {

/// Turns the menus' controls into the buttons that work the shop. The shop is part of the
/// simulation, so only buttons reach it, and a recording replays them.
class ShopKeys {
 public:
  /// Call it while the shop is open. False if the input means nothing to the shop.
  bool take(const PlayerInput& input);
  /// Adds the next waiting press to a tick's buttons. Those that find the shop shut are dropped.
  InputFrame addTo(InputFrame held, bool shopIsOpen);

 private:
  std::vector<Button> waiting_;
  InputFrame previous_;
};

}  // namespace anabasis
