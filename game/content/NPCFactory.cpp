#include "content/NPCFactory.hpp"

#include "components/npc/DialogueComponent.hpp"
#include "components/npc/QuestGiverComponent.hpp"
#include "components/npc/ShopkeeperComponent.hpp"
#include "content/Content.hpp"
#include "content/definition/PartSettings.hpp"

namespace anabasis {
namespace {

void readShop(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  const Value& list = fields.required("stock");
  std::vector<Name> stock;
  for (const Value& item : list.items()) {
    stock.push_back(builder.content.itemNamed(item));
  }
  if (stock.empty()) {
    list.fail("a shop must sell something");
  }
  builder.add<ShopkeeperComponent>(stock, fields.number("range", 2.0F, 0.5F, 20.0F));
  fields.finish();
}

void readQuest(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  builder.add<QuestGiverComponent>(
      QuestSettings{.title = fields.required("title").text(),
                    .wants = builder.content.itemNamed(fields.required("wants")),
                    .count = fields.required("count").integer(1),
                    .reward = builder.content.itemNamed(fields.required("reward")),
                    .offer = readTexts(fields.required("offer").items()),
                    .reminder = readTexts(fields.required("reminder").items()),
                    .thanks = readTexts(fields.required("thanks").items())});
  fields.finish();
}

}  // namespace

void NPCFactory::readRecipe(const Value& recipe, DefinitionBuilder& builder) {
  Fields fields{recipe};
  builder.add<DialogueComponent>(readTexts(fields.items("lines")),
                                 readTexts(fields.items("outcries")));
  const Value* shop = fields.optional("shop");
  if (shop != nullptr) {
    readShop(*shop, builder);
  }
  const Value* quest = fields.optional("quest");
  if (quest != nullptr) {
    readQuest(*quest, builder);
  }
  builder.publish(NpcSettings{.keepsShop = shop != nullptr, .givesQuest = quest != nullptr});
  fields.finish();
}

std::vector<Name> NPCFactory::kindsIn(const Content& content) {
  std::vector<Name> kinds;
  for (const auto& [name, definition] : content.definitions()) {
    if (definition->has("npc") && !definition->isAbstract) {
      kinds.push_back(definition->identity.kind);
    }
  }
  return kinds;
}

}  // namespace anabasis
