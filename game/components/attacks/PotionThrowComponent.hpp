#pragma once

#include "components/attacks/LobAttackComponent.hpp"
#include "components/items/Pulses.hpp"

namespace anabasis {

/// Lobs a potion that does no harm itself, but poisons whoever its splash reaches.
class PotionThrowComponent final : public LobAttackComponent {
 public:
  PotionThrowComponent(const AttackSpec& spec, const LobSettings& lob, const Dose& poison)
      : LobAttackComponent(spec, lob), poison_(poison) {}

 private:
  void beginStrike() override;

  Dose poison_;
};

}  // namespace anabasis
