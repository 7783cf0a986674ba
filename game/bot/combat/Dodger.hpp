#pragma once

#include <optional>

#include "bot/combat/Manoeuvre.hpp"

namespace anabasis::bot {

/// Keeps the hero whole. It has no rule for any attack: when what he means to do would meet a
/// threat, it rehearses a few manoeuvres at a few moments each, and takes the one that ends best.
class Dodger {
 public:
  /// `predictor` must outlive it.
  explicit Dodger(const CombatPredictor& predictor) : predictor_(predictor) {}

  /// What to hold in place of `wish`, or nothing if that is safe. A hero who `followsRoute` leaves
  /// the level's own hazards to it.
  std::optional<InputFrame> overrule(InputFrame wish, bool followsRoute, const CombatState& state,
                                     const Situation& situation);
  /// Whether carrying on would meet a threat that the shield stops.
  bool needsShield(InputFrame wish, const CombatState& state, const Situation& situation) const;
  bool isDodging() const { return plan_.has_value(); }

 private:
  /// The first threat that he would meet soon by going on as he is.
  const Threat* firstMet(InputFrame wish, const CombatState& state,
                         const Situation& situation) const;
  /// Or to any other harm that the level itself does.
  bool leadsToAFall(InputFrame wish, CombatState state) const;
  Manoeuvre choose(const CombatState& state, const Situation& situation) const;
  /// Less is better. It may stop counting at `enough`.
  float costOf(const Manoeuvre& manoeuvre, const CombatState& state, const Situation& situation,
               float enough) const;

  const CombatPredictor& predictor_;
  std::optional<Manoeuvre> plan_;
};

}  // namespace anabasis::bot
