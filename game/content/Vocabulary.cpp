#include "content/Vocabulary.hpp"

#include "content/trees/TreeParts.hpp"

namespace anabasis {

Vocabulary Vocabulary::standard() {
  std::vector<PartType> parts = creatureParts();
  for (PartType& part : treeParts()) {
    parts.push_back(std::move(part));
  }
  parts.push_back(heroPart());
  for (PartType& part : fixtureParts()) {
    parts.push_back(std::move(part));
  }
  return {std::move(parts), standardAttacks(), standardTasks(), standardConditions()};
}

}  // namespace anabasis
