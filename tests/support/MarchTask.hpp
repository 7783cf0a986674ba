#pragma once

#include "components/tasks/CreatureTask.hpp"
#include "content/definition/Vocabulary.hpp"

namespace anabasis {

/// A task that the game does not have: it walks to the right, whatever happens.
class MarchTask final : public CreatureTask {
 public:
  explicit MarchTask(int priority) : CreatureTask(priority) {}

  int getPriority() const override { return priorityIf(true); }
  Name getName() const override { return "march"; }
  void update() override {
    movement().setTarget(entity().position() + Vec2{2.0F, 0.0F}, Pace::Run);
  }
};

inline Vocabulary vocabularyWithMarch() {
  Vocabulary vocabulary = Vocabulary::standard();
  vocabulary.tasks.push_back(
      {"march", 50, [](Fields&, int priority, const DefinitionBuilder&) -> TaskMaker {
         return [priority] { return std::make_unique<MarchTask>(priority); };
       }});
  return vocabulary;
}

}  // namespace anabasis
