#pragma once

#include "entities/Component.hpp"

namespace anabasis {

/// Notices when its creature loses health, and stays angry until a while after the last hit.
class ProvokedComponent final : public Component {
 public:
  enum class Attacks : std::uint8_t { OncePerFight, Repeatedly };

  explicit ProvokedComponent(Ticks calmsAfter, Attacks attacks = Attacks::OncePerFight)
      : calmsAfter_(calmsAfter), attacks_(attacks) {}

  bool isProvoked() const { return time().since(hurtAt_) < calmsAfter_; }
  bool wantsToAttack() const { return isProvoked() && !spent_; }
  /// Call when an attack begins. With OncePerFight, it uses up the creature's one attack.
  void spendAttack() { spent_ = attacks_ == Attacks::OncePerFight; }

  void create() override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(hurtAt_, spent_); }

 private:
  Ticks calmsAfter_;
  Attacks attacks_;
  Ticks hurtAt_ = longAgo;
  bool spent_ = false;
};

}  // namespace anabasis
