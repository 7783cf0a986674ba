#include "content/parts/FixtureReading.hpp"

namespace anabasis {

std::vector<Name> readSpawnIds(const std::vector<Value>& ids, const char* part,
                               DefinitionBuilder& builder) {
  std::vector<Name> names;
  for (const Value& id : ids) {
    names.push_back(id.name());
    builder.definition.references.push_back({id, part});
  }
  return names;
}

HazardSettings readBeat(Fields& fields) {
  HazardSettings beat;
  beat.period = fields.duration("period", beat.period);
  beat.warning = fields.duration("warning", beat.warning, 0.1F);
  beat.active = fields.duration("active", beat.active, 0.1F);
  beat.delay = fields.duration("delay", beat.delay);
  if (beat.period < beat.warning + beat.active) {
    fields.object().fail(R"("period" must be at least "warning" and "active" together)");
  }
  return beat;
}

}  // namespace anabasis
