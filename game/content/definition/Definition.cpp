#include "content/definition/Definition.hpp"

namespace anabasis {

Entity& Definition::spawn(const Name& label, Vec2 foot, const SpawnContext& context) const {
  Identity own = identity;
  own.label = label;
  Entity& entity = context.scene.spawn(std::move(own), foot, size);
  for (const Builder& build : builders) {
    build(entity, context);
  }
  return entity;
}

std::vector<Name> Definition::gates() const {
  std::vector<Name> ids;
  for (const Reference& reference : references) {
    if (reference.part == "gate") {
      ids.push_back(reference.id.name());
    }
  }
  return ids;
}

}  // namespace anabasis
