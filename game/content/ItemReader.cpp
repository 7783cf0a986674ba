#include "content/ItemReader.hpp"

#include "data/Fields.hpp"

namespace anabasis {

Dose readDose(const Value& value) {
  Fields fields{value};
  const Dose dose{.amount = fields.required("amount").integer(0),
                  .interval = fields.required("every").duration(0.02F),
                  .times = fields.required("times").integer(0, 1000)};
  fields.finish();
  return dose;
}

ItemSpec readItem(const Name& name, const Value& file) {
  Fields fields{file};
  fields.format();
  const Value* regenerates = fields.optional("regenerates");
  ItemSpec item{.name = name,
                .title = fields.required("title").text(),
                .text = fields.required("text").text(),
                .price = fields.integer("price", 0, 0),
                .limit = fields.integer("limit", 1, 1, 99),
                .needs = fields.name("needs"),
                .heals = fields.integer("heals", 0, 0),
                .regenerates = regenerates != nullptr ? readDose(*regenerates) : Dose{},
                .curesPoison = fields.boolean("curesPoison", false),
                .aegis = fields.duration("aegis", 0),
                .spearDamage = fields.integer("spearDamage", 0, 0, 1000),
                .javelins = fields.integer("javelins", 0, 0, 99),
                .maxHealth = fields.integer("maxHealth", 0, 0, 1000),
                .airJumps = fields.integer("airJumps", 0, 0, 99),
                .abilities = {.rams = fields.boolean("rams", false),
                              .reflects = fields.boolean("reflects", false),
                              .glides = fields.boolean("glides", false)},
                .javelinDamage = fields.integer("javelinDamage", 0, 0, 1000),
                .spearReach = fields.integer("spearReach", 0, 0, 200),
                .parryDamage = fields.integer("parryDamage", 0, 0, 1000),
                .waveDamage = fields.integer("waveDamage", 0, 0, 1000)};
  fields.finish();
  return item;
}

}  // namespace anabasis
