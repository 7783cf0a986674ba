#pragma once

#include "components/npc/DialogueComponent.hpp"

namespace anabasis {

struct QuestSettings {
  std::string title;
  Name wants;
  int count = 1;
  Name reward;
  /// Said at the first meeting. `reminder` is said during the search, and `thanks` with the reward.
  Lines offer;
  Lines reminder;
  Lines thanks;
};

/// Asks for some items, and rewards the hero when he brings them. Its death ends the quest.
class QuestGiverComponent final : public Component {
 public:
  explicit QuestGiverComponent(QuestSettings settings) : settings_(std::move(settings)) {}

  void create() override;

 private:
  void talk();
  void fail();

  QuestSettings settings_;
  int foundAtOffer_ = 0;
};

}  // namespace anabasis
