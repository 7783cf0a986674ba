#include "components/navigation/NavigatorComponent.hpp"
#include "content/definition/Vocabulary.hpp"

namespace anabasis {
namespace {

void readNavigation(const Value& value, DefinitionBuilder& builder) {
  const Value* movement = builder.definition.source.find("movement");
  if (movement != nullptr && Fields{*movement}.boolean("flies", false)) {
    value.fail("\"navigation\" is for walkers, and this creature flies");
  }
  Fields fields{value};
  Mobility mobility{.size = builder.definition.size, .gravity = creatureGravity};
  mobility.jumpHeight = fields.number("jumpHeight", mobility.jumpHeight, 0.0F, 12.0F);
  mobility.jumpSpeed = fields.number("jumpSpeed", mobility.jumpSpeed, 1.0F, 20.0F);
  mobility.dropHeight = fields.number("dropHeight", mobility.dropHeight, 0.0F, 30.0F);
  const Ticks crouch = fields.duration("crouch", toTicks(0.2F));
  fields.finish();
  builder.definition.mobility = mobility;
  builder.definition.builders.emplace_back([=](Entity& entity, const SpawnContext& context) {
    entity.add<LeapComponent>(crouch);
    entity.add<NavigatorComponent>(context.navGraphs.finderFor(mobility));
  });
}

}  // namespace

PartType navigationPart() {
  return {"navigation", readNavigation, {"movement"}};
}

}  // namespace anabasis
