#pragma once

#include <string>

#include "app/input/Bindings.hpp"
#include "data/Value.hpp"

namespace anabasis {

/// What the player has chosen. Every figure is a percentage.
struct Settings {
  static constexpr int format = 1;
  static constexpr int slowestSpeed = 50;

  int masterVolume = 100;
  int musicVolume = 100;
  int effectsVolume = 100;
  bool fullScreen = false;
  bool shake = true;
  bool flashes = true;
  bool lookAhead = true;
  int speed = 100;
  bool invulnerable = false;
  Bindings bindings;
  bool rumble = true;

  bool assists() const { return invulnerable || speed < 100; }
  bool operator==(const Settings&) const = default;
};

/// Whatever the file leaves out keeps its default.
Settings readSettings(const Value& file);
std::string toJson(const Settings& settings);
/// `onto`, with whatever differs between `before` and `after` as it is in `after`.
Settings withChanges(Settings onto, const Settings& before, const Settings& after);

}  // namespace anabasis
