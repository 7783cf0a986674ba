#pragma once

#include "core/EntityId.hpp"
#include "entities/Component.hpp"

namespace anabasis {

enum class Supply : std::uint8_t { Battery, Medikit };

/// A pickup for automata: charges or health. One creature at a time can have a claim on it.
class SupplyComponent final : public Component {
 public:
  SupplyComponent(Supply type, int amount) : type_(type), amount_(amount) {}

  Supply type() const { return type_; }
  /// It is whole, and nobody else is on the way to it.
  bool isAvailableTo(const Entity& seeker) const;
  /// A claim lapses unless it is renewed on every tick.
  void claim(const Entity& seeker);
  void giveTo(const Entity& seeker);

 private:
  Supply type_;
  int amount_;
  EntityId claimant_;
  Ticks claimedAt_ = longAgo;
};

}  // namespace anabasis
