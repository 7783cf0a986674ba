#pragma once

#include <vector>

#include "components/Spawner.hpp"
#include "core/EntityId.hpp"
#include "entities/Component.hpp"

namespace anabasis {

/// Calls allies from the level's reserve, and keeps count of them. They fall when it does.
class SummonerComponent final : public Component {
 public:
  explicit SummonerComponent(Spawner& spawner) : spawner_(spawner) {}

  int livingAllies() const;
  /// An empty `kind` takes any.
  bool hasInReserve(const Name& kind) const;
  /// Calls one, if there is one.
  void summon(const Name& kind);

  void create() override;

 private:
  Spawner& spawner_;
  std::vector<EntityId> allies_;
};

}  // namespace anabasis
