#include "content/definition/Vocabulary.hpp"
#include "content/parts/MechanismParts.hpp"
#include "content/parts/PlanningParts.hpp"
#include "content/parts/TreeParts.hpp"

namespace anabasis {

Vocabulary Vocabulary::standard() {
  std::vector<PartType> parts = creatureParts();

  for (const std::vector<PartType>& more :
       {treeParts(), planningParts(), {heroPart()}, fixtureParts(), mechanismParts()}) {
    parts.insert(parts.end(), more.begin(), more.end());
  }
  return {std::move(parts), standardAttacks(), standardTasks(), standardConditions()};
}

}  // namespace anabasis
