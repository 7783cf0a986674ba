#include "content/parts/BossParts.hpp"

#include "components/combat/BossComponent.hpp"
#include "components/combat/ChainComponent.hpp"
#include "content/Content.hpp"
#include "data/Fields.hpp"

namespace anabasis {

void readBoss(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  BossSettings boss;
  for (const Value& fraction : fields.items("phasesAt")) {
    boss.phasesAt.push_back(fraction.number(0.0F, 1.0F));
  }
  boss.epithet = fields.text("epithet");
  if (const Value* music = fields.optional("music")) {
    boss.music = builder.content.fileNamed("music", "music", *music);
  }
  boss.entrance = fields.duration("entrance", boss.entrance);
  boss.interlude = fields.duration("interlude", boss.interlude);
  boss.greeting = fields.text("greeting");
  boss.phaseLines = readTexts(fields.items("phaseLines"));
  boss.lastWords = fields.text("lastWords");
  fields.finish();
  builder.add<BossComponent>(builder.publish(boss));
}

void readChain(const Value& value, DefinitionBuilder& builder) {
  constexpr float farthest = 50.0F;
  if (value.is(Value::Type::List)) {
    builder.add<ChainComponent>(ChainSettings{value.vec2(-farthest, farthest)});
    return;
  }
  Fields fields{value};
  ChainSettings chain{fields.required("ring").vec2(-farthest, farthest)};
  if (const Value* length = fields.optional("length")) {
    chain.length = length->number(0.0F, farthest);
  }
  if (const Value* phase = fields.optional("snapsInPhase")) {
    chain.snapsInPhase = phase->integer(2) - 1;
  }
  fields.finish();
  builder.add<ChainComponent>(chain);
}

}  // namespace anabasis
