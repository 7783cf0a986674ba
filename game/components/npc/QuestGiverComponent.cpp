#include "components/npc/QuestGiverComponent.hpp"

#include "components/items/InventoryComponent.hpp"
#include "entities/LifeEvents.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void QuestGiverComponent::create() {
  entity().events().on(events::talkStart, [this] { talk(); });
  entity().events().on(events::died, [this] { fail(); });
}

void QuestGiverComponent::talk() {
  auto& inventory = scene().hero()->get<InventoryComponent>();
  auto& dialogue = entity().get<DialogueComponent>();
  QuestLog& quest = inventory.belongings().quest;
  const int found = inventory.owned(settings_.wants);
  if (quest.stage == QuestLog::Stage::Unheard) {
    quest = {QuestLog::Stage::Active, settings_.title, settings_.wants, settings_.count};
    inventory.notify("New quest: " + settings_.title);
    entity().cue("quest");
    foundAtOffer_ = found;
  }
  if (quest.stage != QuestLog::Stage::Active) {
    return;
  }
  if (found >= settings_.count) {
    quest.stage = QuestLog::Stage::Done;
    inventory.takeAway(settings_.wants, settings_.count);
    inventory.give(settings_.reward);
    inventory.notify("Quest complete: " + inventory.item(settings_.reward).title);
    entity().cue("quest");
    dialogue.say(settings_.thanks);
  } else {
    // He goes on explaining until the hero has something to show for it.
    dialogue.say(found > foundAtOffer_ ? settings_.reminder : settings_.offer);
  }
}

void QuestGiverComponent::fail() {
  auto& inventory = scene().hero()->get<InventoryComponent>();
  QuestLog& quest = inventory.belongings().quest;
  if (quest.stage != QuestLog::Stage::Done) {
    quest = {QuestLog::Stage::Failed, settings_.title, settings_.wants, settings_.count};
    inventory.notify("Quest lost: " + settings_.title);
  }
}

}  // namespace anabasis
