#pragma once

#include <optional>

#include "bot/combat/Manoeuvre.hpp"
#include "bot/combat/Weapons.hpp"

namespace anabasis::bot {

/// Brings the spear to a target that is a run or one jump away.
class Striker {
 public:
  /// What a jump is to bring to its target.
  enum class Means : std::uint8_t { Spear, Javelin };

  /// Both must outlive it.
  Striker(const CombatPredictor& predictor, const Weapons& weapons)
      : predictor_(predictor), weapons_(weapons) {}

  /// A thrust, or the wait until the last is over. Nothing if the target is out of reach.
  std::optional<InputFrame> thrust(const Box& target, const CombatState& state,
                                   const Situation& situation) const;
  /// A step along this floor, if the floor leads to within reach.
  std::optional<InputFrame> runAt(const Box& target, const CombatState& state,
                                  const Situation& situation) const;
  /// Begins a jump that reaches the target and lands safely, if there is one.
  bool beginLeap(const Box& target, Means means, const CombatState& state,
                 const Situation& situation);
  /// Nothing once he has landed.
  std::optional<InputFrame> continueLeap(const CombatState& state, const Situation& situation);
  void abandonLeap() { leap_.reset(); }

 private:
  struct Leap {
    Manoeuvre jump;
    Box target;
    Means means = Means::Spear;
  };

  std::optional<InputFrame> attackFrom(const CombatState& state, const Leap& leap,
                                       const Situation& situation) const;

  const CombatPredictor& predictor_;
  const Weapons& weapons_;
  std::optional<Leap> leap_;
};

}  // namespace anabasis::bot
