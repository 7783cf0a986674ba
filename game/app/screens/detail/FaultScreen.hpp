#pragma once

#include "app/screens/Screen.hpp"

namespace anabasis {

/// Stands in for a title screen whose files are faulty, while the player mends them.
class FaultScreen final : public Screen {
 public:
  explicit FaultScreen(const Services& services);

  void update(std::chrono::nanoseconds elapsed) override;
  void draw(sf::RenderTarget& target, Canvas& canvas) override;
};

}  // namespace anabasis
