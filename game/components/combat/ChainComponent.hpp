#pragma once

#include "entities/Entity.hpp"

namespace anabasis {

/// Shows a creature chained to a ring, `offset` from where it first stood (x counted forwards).
class ChainComponent final : public Component {
 public:
  explicit ChainComponent(Vec2 offset) : ring_(offset) {}

  void create() override { ring_ = entity().ahead(ring_); }
  void describe(Appearance& appearance) const override { appearance.chainedTo = ring_; }

 private:
  Vec2 ring_;
};

}  // namespace anabasis
