#pragma once

namespace anabasis {

/// The motion and light that a player may turn off.
struct ComfortOptions {
  bool shake = true;
  bool flashes = true;
  bool lookAhead = true;
};

}  // namespace anabasis
