#include "components/behavior/LabourComponent.hpp"

#include <utility>

namespace anabasis {

void LabourComponent::dropTool() {
  constexpr Vec2 toolSize{1.0F, 0.3F};
  if (droppedTool() == nullptr) {
    Entity& tool = scene().spawn({.label = tool_, .kind = tool_, .sprite = tool_},
                                 entity().position(), toolSize);
    tool.face(entity().facing());
    dropped_ = tool.id();
  }
}

void LabourComponent::takeTool() {
  if (Entity* tool = scene().find(std::exchange(dropped_, {}))) {
    tool->remove();
  }
}

}  // namespace anabasis
