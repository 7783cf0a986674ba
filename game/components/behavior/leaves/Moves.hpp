#pragma once

#include <optional>
#include <vector>

#include "ai/goap/PlanningDomain.hpp"
#include "components/behavior/leaves/Leaf.hpp"

// The general moves. Each serves as a leaf, as a task and as a step of a plan.
namespace anabasis::leaves {

/// Runs until the hero is in the middle of a band of distances. It cannot start inside the band.
class KeepRange final : public Leaf {
 public:
  struct Band {
    /// In tiles, sideways.
    float from = 0.0F;
    float to = 0.0F;
    /// It backs away without turning.
    bool facesHero = false;
    /// For a flyer, in place of its usual one.
    std::optional<float> altitude;
  };

  KeepRange(Staging staging, const Band& band) : Leaf(std::move(staging)), band_(band) {}

  Rejection whyCannotStart(const Entity& entity) const override;
  NodeStatus update(Entity& entity, Memory& memory) const override;

 private:
  Vec2 placeOn(Facing side, const Entity& entity) const;
  /// Its own side of the hero or, for a flyer with no room there, the other.
  std::optional<Facing> sideToTake(const Entity& entity) const;

  Band band_;
};

/// Crouches, and jumps to a distance from the hero, over him, or onto a marked place.
class LeapTo final : public Leaf {
 public:
  enum class Side : std::uint8_t {
    /// Its own side of the hero if there is room, and otherwise the other.
    Either,
    Near,
    Over
  };
  struct Aim {
    /// In tiles from the hero.
    float distance = 0.0F;
    Side side = Side::Either;
    /// If not empty, it lands on an object of this kind: the one nearest to that distance.
    Name onto;
    /// In tiles over the higher end of the jump.
    float height = 2.5F;
    /// It vanishes, and appears at the landing, whatever is between.
    bool blinks = false;
    Ticks crouch = 0;
    Ticks landing = 0;
    Name landingPose;
  };

  LeapTo(Staging staging, const Aim& aim) : Leaf(std::move(staging)), aim_(aim) {}

  Rejection whyCannotStart(const Entity& entity) const override;
  NodeStatus update(Entity& entity, Memory& elapsed) const override;

 private:
  /// For a blink, only its ends mean anything.
  std::optional<Hop> plan(const Entity& entity) const;
  std::optional<Hop> planOnto(const Entity& entity, Vec2 hero) const;
  std::optional<Hop> planTo(const Entity& entity, Vec2 landing) const;

  Aim aim_;
};

/// Makes a gesture, and at the end of it calls allies from reserve.
class Summon final : public Gesture {
 public:
  struct Call {
    /// Empty for any kind.
    Name kind;
    int count = 1;
    /// It calls none past this many alive.
    int most = 1;
  };

  Summon(Staging staging, Ticks duration, const Call& call)
      : Gesture(std::move(staging), duration), call_(call) {}

  Rejection whyCannotStart(const Entity& entity) const override;
  NodeStatus update(Entity& entity, Memory& elapsed) const override;

 private:
  Call call_;
};

/// Writes to the creature's memory, and succeeds.
class Set final : public TreeAction {
 public:
  struct Write {
    Name memory;
    FactEffect effect;
  };

  explicit Set(std::vector<Write> writes) : writes_(std::move(writes)) {}

  const std::vector<Write>& writes() const { return writes_; }
  NodeStatus update(Entity& entity, Memory& memory) const override;

 private:
  std::vector<Write> writes_;
};

}  // namespace anabasis::leaves
