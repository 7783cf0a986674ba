#pragma once

#include "components/behavior/CachedDestination.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

struct HungerSettings {
  /// The kind of object at which the creature eats.
  Name food;
  /// How long hunger takes to rise from 0 to 100, and a meal to bring it back.
  Ticks rises = toTicks(20.0F);
  Ticks meal = toTicks(4.0F);
};

/// A need that grows by itself. How much of it is too much is the tree's decision.
class HungerComponent final : public Component {
 public:
  static constexpr float starving = 100.0F;

  explicit HungerComponent(const HungerSettings& settings)
      : Component{Phase::Perception}, settings_(settings), food_(settings.food) {}

  float hunger() const { return hunger_; }
  Destination food() { return food_.destinationOf(entity()); }
  /// One tick of a meal, which also makes up for that tick's rise.
  void eat() { hunger_ = approach(hunger_, 0.0F, step(settings_.meal) + step(settings_.rises)); }

  /// Each creature starts at a random hunger, so that a gang does not eat in step.
  void create() override { hunger_ = scene().random().between(0.0F, starving / 2); }
  void update(Phase /*phase*/) override {
    hunger_ = approach(hunger_, starving, step(settings_.rises));
  }
  void addTo(StateHash& hash) const override { hash.add(hunger_); }

 private:
  static float step(Ticks whole) { return starving / static_cast<float>(whole); }

  HungerSettings settings_;
  CachedDestination food_;
  float hunger_ = 0.0F;
};

}  // namespace anabasis
