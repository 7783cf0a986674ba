#pragma once

#include "entities/Component.hpp"

namespace anabasis {

/// With the horn, the hero's dash breaks the shields of those that it passes.
class HeroRam final : public Component {
 public:
  HeroRam() : Component{Phase::Hits} {}

  void update(Phase phase) override;
};

/// Whether this is a hero who has the horn, and is dashing.
bool isRamming(const Entity& entity);

}  // namespace anabasis
