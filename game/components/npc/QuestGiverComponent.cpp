#include "components/npc/QuestGiverComponent.hpp"

#include "components/hero/InventoryComponent.hpp"
#include "entities/LifeEvents.hpp"
#include "entities/Scene.hpp"

namespace anabasis {
namespace {

/// Assigns field by field, so that the title keeps its buffer.
void logQuest(QuestLog& log, QuestLog::Stage stage, const QuestSettings& quest) {
  log.stage = stage;
  log.title = quest.title;
  log.wants = quest.wants;
  log.count = quest.count;
}

}  // namespace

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
    logQuest(quest, QuestLog::Stage::Active, settings_);
    inventory.notify("New quest: ", settings_.title);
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
    inventory.notify("Quest complete: ", inventory.item(settings_.reward).title);
    entity().cue("quest");
    dialogue.sayBorrowed(settings_.thanks);
  } else {
    // The offer is repeated until the hero has found another of the items.
    dialogue.sayBorrowed(found > foundAtOffer_ ? settings_.reminder : settings_.offer);
  }
}

void QuestGiverComponent::fail() {
  auto& inventory = scene().hero()->get<InventoryComponent>();
  QuestLog& quest = inventory.belongings().quest;
  if (quest.stage != QuestLog::Stage::Done) {
    logQuest(quest, QuestLog::Stage::Failed, settings_);
    inventory.notify("Quest lost: ", settings_.title);
  }
}

}  // namespace anabasis
