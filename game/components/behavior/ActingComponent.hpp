#pragma once

#include <string_view>

#include "ai/behavior/TreeAction.hpp"
#include "components/movement/PhysicsMovementComponent.hpp"
#include "entities/Appearance.hpp"

namespace anabasis {

/// Shows the player what a tree's leaf is doing: a pose, and a short cry.
class ActingComponent final : public Component {
 public:
  explicit ActingComponent(Ticks cryLasts) : cryLasts_(cryLasts) {}

  /// Sets the clips for moving and for standing. Call it on every tick. The pose lingers a moment,
  /// so none flickers between two leaves.
  void show(const Name& moving, const ClipChoice& standing);
  /// Shows a short line of speech. `words` must stay valid while it shows.
  void cry(std::string_view words);
  /// Notes the leaf that gave the latest order to move.
  void takeSteering(const TreeAction& leaf) { steering_ = &leaf; }
  /// False if another leaf is steering.
  bool releaseSteering(const TreeAction& leaf) {
    steering_ = steering_ == &leaf ? nullptr : steering_;
    return steering_ == nullptr;
  }

  void create() override;
  void describe(Appearance& appearance) const override;

 private:
  Ticks cryLasts_;
  const PhysicsMovementComponent* movement_ = nullptr;
  const PhysicsComponent* physics_ = nullptr;
  Name moving_;
  ClipChoice standing_;
  Ticks shownAt_ = longAgo;
  std::string_view words_;
  Ticks criedAt_ = longAgo;
  const TreeAction* steering_ = nullptr;
};

}  // namespace anabasis
