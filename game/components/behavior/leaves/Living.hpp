#pragma once

#include "components/behavior/CachedDestination.hpp"
#include "components/behavior/leaves/Leaf.hpp"

/// The leaves of a peaceful life: work, food and fleeing.
namespace anabasis::leaves {

/// Walks to a place, and turns to what it came for.
class Visit final : public Leaf {
 public:
  using Where = Destination (*)(const Entity&);

  Visit(Staging staging, Where where) : Leaf(std::move(staging)), where_(where) {}
  NodeStatus update(Entity& entity, Memory& memory) const override;

  static Destination work(const Entity& entity);
  static Destination food(const Entity& entity);

 private:
  Where where_;
};

/// Repeats its pose until something stops it, with a cue on each stroke.
class Toil : public Leaf {
 public:
  struct Stroke {
    Ticks duration;
    Name cue;
    /// How far into the stroke the cue comes.
    Ticks landsAt;
  };

  Toil(Staging staging, const Stroke& stroke) : Leaf(std::move(staging)), stroke_(stroke) {}
  NodeStatus update(Entity& entity, Memory& intoStroke) const override;

 private:
  Stroke stroke_;
};

/// Eats, and succeeds when the creature's hunger is gone.
class Eat final : public Toil {
 public:
  using Toil::Toil;
  NodeStatus update(Entity& entity, Memory& intoStroke) const override;
};

/// Drops the tool. It succeeds at once, whether or not the tool was in hand.
class DropTool final : public Say {
 public:
  using Say::Say;
  void start(Entity& entity) const override;
};

/// Walks to the dropped tool and takes it. It cannot start with the tool in hand, or out of reach.
class FetchTool final : public Leaf {
 public:
  using Leaf::Leaf;
  Rejection whyCannotStart(const Entity& entity) const override;
  NodeStatus update(Entity& entity, Memory& memory) const override;
};

/// Runs from the hero, or from a fight that is nearer. It fails when there is nowhere, or no need,
/// to run farther.
class Flee final : public Leaf {
 public:
  using Leaf::Leaf;
  Rejection whyCannotStart(const Entity& entity) const override;
  NodeStatus update(Entity& entity, Memory& memory) const override;
};

}  // namespace anabasis::leaves
