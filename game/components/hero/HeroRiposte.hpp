#pragma once

#include <optional>

#include "components/health/Hit.hpp"
#include "entities/Component.hpp"

namespace anabasis {

/// What the hero's belongings make of a parry: the mirror sends a shot or a beam back, and thorns
/// wound an attacker who is near.
class HeroRiposte final : public Component {
 public:
  HeroRiposte() : Component{Phase::Attacks} {}

  /// The answer comes on the next tick, when the attack has finished with its hit.
  void answer(const Hit& parried) { parried_ = parried; }

  void update(Phase phase) override;

 private:
  void reflect(const Hit& hit, const Entity* attacker) const;

  std::optional<Hit> parried_;
};

}  // namespace anabasis
