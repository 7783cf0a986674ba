#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "core/Name.hpp"
#include "entities/Component.hpp"
#include "entities/Entity.hpp"

namespace anabasis {

/// The names of the parts in a creature's file, for tests that ask whether it has one.
class PartList final : public Component {
 public:
  explicit PartList(std::shared_ptr<const std::vector<Name>> names) : names_(std::move(names)) {}

  bool has(const Name& part) const { return std::ranges::count(*names_, part) > 0; }

 private:
  std::shared_ptr<const std::vector<Name>> names_;
};

inline bool hasPart(const Entity& entity, const Name& part) {
  const auto* parts = entity.find<PartList>();
  return parts != nullptr && parts->has(part);
}

}  // namespace anabasis
