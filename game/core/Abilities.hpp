#pragma once

namespace anabasis {

/// What the hero's gifts let him do.
struct Abilities {
  /// His dash breaks cracked walls and shields.
  bool rams = false;
  /// His shield sends shots and beams back.
  bool reflects = false;
  bool glides = false;

  constexpr Abilities operator|(Abilities other) const {
    return {rams || other.rams, reflects || other.reflects, glides || other.glides};
  }
  constexpr bool operator==(const Abilities&) const = default;
};

}  // namespace anabasis
